/** The Spanish words of each family in families.ts. They are matched with or without their accents. */

// biome-ignore format: word lists read better one to a line
export const SPANISH_WORDS: Record<string, string> = {
  fire: 'fuego llama llamarada arder ardiente quemar brasa calor caliente incendio incendiar hoguera fogata lumbre ígneo infierno volcán volcánico fénix dragón explotar explosión vela piro',
  water: 'agua acuático mar marino océano ola marea lluvia llover río lago inundar burbuja nadar pez sirena lágrima gota hidro',
  ice: 'hielo helar helado escarcha congelar nieve nevar frío gélido invierno invernal ventisca glaciar granizo ártico crio',
  storm: 'tormenta trueno rayo relámpago eléctrico electricidad tempestad voltio clima energía imán magnetismo velocidad veloz rapidez',
  moon: 'luna lunar plata plateado noche nocturno medianoche crepúsculo anochecer',
  healing: 'curar cura curativo sanar sanación salud medicina remedio restaurar revivir reparar arreglar aliviar vida regenerar proteger protección escudo paz',
  shadow: 'sombra sombrío oscuro oscuridad tiniebla penumbra umbrío vacío negro humo fantasma muerte maldición pesadilla caos invisibilidad desaparecer nigro',
  growth: 'crecer crecimiento planta naturaleza árbol hoja enredadera bosque selva jardín verde raíz semilla madera musgo espina hierba hongo',
  flowers: 'flor florecer pétalo rosa primavera cerezo lirio margarita girasol orquídea jazmín',
  light: 'luz luminoso iluminar estrella estelar sol brillar brillo resplandor radiante amanecer aurora oro dorado constelación cometa meteoro galaxia cósmico espacio destello chispa esperanza suerte deseo arcoíris',
  wind: 'viento aire aéreo volar vuelo ala pluma brisa vendaval ráfaga cielo nube flotar levitar pájaro ave búho lechuza cuervo águila colibrí cóndor huracán torbellino',
  music: 'música canción cantar canto sonido melodía armonía ritmo voz eco bailar baile danza guitarra tambor campana arrullo',
  animals: 'gato gatito felino miau maullar ronronear bestia criatura mascota perro perrito cachorro lobo zorro oso león tigre jaguar puma conejo caballo rana ñandú metamorfosis',
  love: 'amor amar corazón amigo amistad bondad cariño ternura empatía compasión abrazo abrazar beso alegría feliz felicidad emoción valentía coraje',
  earth: 'tierra piedra roca montaña arena hierro acero terremoto sismo arcilla barro lodo gravedad fuerza fuerte superfuerza',
  crystal: 'cristal gema diamante joya vidrio espejo prisma cuarzo amatista esmeralda rubí zafiro',
  time: 'tiempo reloj hora futuro pasado destino profecía eternidad eterno teletransportar teletransporte crono',
  ink: 'tinta palabra escribir escritura leer lectura libro cuento historia poema poesía carta letra idioma lenguaje papel página conocimiento sabiduría verdad dibujar dibujo pintar pintura arte ciencia matemática',
  dream: 'sueño soñar ensueño onírico dormir siesta ilusión imaginar memoria recuerdo mente mental pensamiento psíquico telepatía telequinesis polilla mariposa hada',
  poison: 'veneno venenoso tóxico toxina ácido poción alquimia química baba serpiente víbora',
};

/** For a word without its accents: plurals, the feminine, what a verb gives, and arts such as "piromancia". */
export function spanishInflections(word: string): string[] {
  const [, stem, vowel] = /^(.{3,})([aei])r$/.exec(word) ?? [];
  const ofVerb = vowel === 'a' ? ['ando', 'ado', 'ador', 'adora', 'ante', 'acion'] : ['iendo', 'ido'];
  const singulars = [word, ...(stem ? [`${word}se`, ...ofVerb.map((ending) => stem + ending)] : [])];
  const plural = (it: string): string => (/[aeiou]$/.test(it) ? `${it}s` : `${it.replace(/z$/, 'c')}es`);
  const gendered = singulars.flatMap((it) => [it, it.replace(/o$/, 'a')]);
  return [...gendered, ...gendered.map(plural), ...['mancia', 'quinesis', 'kinesis'].map((art) => word + art)];
}
