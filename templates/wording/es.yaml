# The fixed wording in Spanish. This translation is model-made. en.yaml explains the keys.
# A lesson's nouns and labels may have either gender, so nothing here agrees with them.
# Students are addressed as tú and the teacher as usted.
numbers:
  separator: ";"
  words: [cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce]
  ordinals: [primer, segundo, tercer, cuarto, quinto, sexto, séptimo, octavo, noveno, décimo]
  ordinal: {other: "{n}.º"}

page:
  number: Página {page} de {pages}
  stamp: Tirada {stamp}
  blank: Esta página se ha dejado en blanco a propósito.
  worksheet: Ficha de trabajo
  run_of_show: Guion de clase
  key: Solucionario
  teacher_only: Solo para el docente
  version: Versión {number}

sheet:
  name: "Nombre:"
  date: "Fecha:"
  examples: Los ejemplos etiquetados
  example: "{Item}"
  label: Etiqueta
  number: Valor
  part: Parte {letter}
  part_title: "Parte {letter}: {title}"
  questions: {one: "la pregunta {numbers}", other: "las preguntas {numbers}"}
  worked_example: Ejemplo resuelto.
  ties: Empates.
  marks: {one: "[{n} punto]", other: "[{n} puntos]"}
  total: {one: "{n} punto", other: "{n} puntos"}
  near: Cerca de {point} {at}
  challenge: Un paso más
  term: Término
  letter: Letra
  meaning: Significado

rules:
  manhattan: >-
    Halla la diferencia en cada característica (el número mayor menos el menor: nunca es negativa) y
    suma las diferencias.
  euclidean: >-
    Halla la diferencia en cada característica, elévalas al cuadrado, suma los cuadrados y saca la
    raíz cuadrada. Es la distancia en línea recta.
  squared_euclidean: >-
    Halla la diferencia en cada característica, elévalas al cuadrado y suma los cuadrados.
  one_feature: "La distancia es la diferencia entre los dos números: el mayor menos el menor."
  hamming: La distancia es el número de características en las que no coinciden.
  cosine: >-
    Multiplica las dos filas, característica por característica, y suma los productos. En cada fila,
    suma los cuadrados de sus valores. Divide el primer total entre la raíz cuadrada del producto de
    los otros dos. Es la similitud: cuanto mayor es, más cerca están.
  pearson: >-
    Centra cada fila restando su media a cada uno de sus valores. Multiplica las dos filas,
    característica por característica, y suma los productos. En cada fila, suma los cuadrados de sus
    valores. Divide el primer total entre la raíz cuadrada del producto de los otros dos. Es la
    similitud: cuanto mayor es, más cerca están.
  copy_label: Copia la etiqueta del más cercano.
  copy_number: Copia el valor del más cercano.
  equal_label: Cada vecino da un voto a su propia etiqueta. Gana la etiqueta más votada.
  equal_number: La predicción es la media de los valores de los vecinos.
  weighted_label: Suma los pesos de cada etiqueta. Gana el total mayor.
  weighted_number: >-
    Multiplica el valor de cada vecino por su peso, suma los resultados y divide entre el peso
    total.
  inverse_distance: >-
    El peso de un vecino es 1 ÷ su distancia; si hay vecinos a distancia 0, solo cuentan ellos, por
    igual.
  inverse_square: >-
    El peso de un vecino es 1 ÷ el cuadrado de su distancia; si hay vecinos a distancia 0, solo
    cuentan ellos, por igual.
  min_max: >-
    Antes de medir, normaliza cada valor: resta el mínimo de los ejemplos y divide entre su rango.
    Usa {formulas}.
  z_score: >-
    Antes de medir, normaliza cada valor: resta la media de los ejemplos y divide entre su
    desviación estándar. Usa {formulas}.
  formula: ({feature} {sign} {offset}) ÷ {divisor}
  formula_from_zero: "{feature} ÷ {divisor}"
  constant: 0 para «{feature}», que nunca varía
  round_values:
    one: Redondea los valores a {n} decimal antes de usarlos.
    other: Redondea los valores a {n} decimales antes de usarlos.
  round_every_step:
    one: Redondea en cada paso los valores y las distancias a {n} decimal.
    other: Redondea en cada paso los valores y las distancias a {n} decimales.
  round_distances:
    one: Redondea las distancias a {n} decimal.
    other: Redondea las distancias a {n} decimales.
  round_similarities:
    one: Redondea las similitudes a {n} decimal.
    other: Redondea las similitudes a {n} decimales.
  round_weights: >-
    Da los pesos menores que 1 con {n} cifras significativas, y los demás con un decimal menos.
  round_answers:
    one: Da las predicciones con {n} decimal.
    other: Da las predicciones con {n} decimales.
  ties_all_label: >-
    Si varios ejemplos empatan en el último puesto con voto, votan todos. Si las etiquetas empatan,
    decide el más cercano de sus votantes. Si están a igual distancia y discrepan, queda «sin
    decidir».
  ties_all_number: Si varios empatan en el último puesto, cuentan todos.
  ties_exactly_k_label: >-
    Si varios ejemplos empatan en el último puesto con voto, lo ocupan los primeros de la tabla. Si
    las etiquetas empatan, gana la primera en orden alfabético (primero las mayúsculas).
  ties_exactly_k_number: Si varios empatan en el último puesto, lo ocupan los primeros de la tabla.

steps:
  position: Posición
  gap: Diferencia en {feature}
  scaled_gap: Diferencia normalizada en {feature}
  differs: Difiere en {feature} (1 o 0)
  scaled: Valor normalizado ({feature})
  centered: Valor centrado ({feature})
  squares: Suma de los cuadrados
  products: Suma de los productos
  own_squares: Suma de sus cuadrados
  distance: Distancia
  added: Distancia
  root: Distancia (raíz cuadrada)
  squared: Distancia (suma de cuadrados)
  similarity: Similitud
  distance_to: Distancia a
  similarity_to: Similitud con
  line: "{name}: {sum}."
  scaled_point: Al normalizar, {id} queda en {at}.
  centered_point: Al centrar, {id} queda en {at}.
  from_to: De {start} {start_at} a {end} {end_at}.

ask:
  distances: Calcula la distancia de {point} {at} a cada ejemplo.
  similarities: Calcula la similitud de {point} {at} con cada ejemplo.
  check_distances: "Comprueba: la suma debe dar {total}."
  check_similarities: "Comprueba: tus similitudes deben sumar {total}."
  check_some: "({rows} suman {total})."
  check_nearest:
    one: "Comprueba: tu distancia más pequeña es {totals}."
    other: "Comprueba: tus {count} distancias más pequeñas suman {totals}."
  total_for: "{total} para {point}"
  shortlist: >-
    Para {points}, elige en la gráfica los ejemplos que parezcan más cercanos. Mide solo esos, aquí.
  shortlist_from_table: >-
    Para {points}, elige en la tabla los ejemplos que parezcan más cercanos. Mide solo esos, aquí.
  measure_all: Mide la distancia de {points} a cada ejemplo.
  nearest: ¿Qué ejemplo está más cerca de {point}?
  label: Clasifica {point} {at} con {method}.
  number: Predice el valor de {point} {at} con {method}.
  each_k: Halla la respuesta para {point} {at} con {ks} vecinos (k).
  which_change: ¿Qué casos nuevos, si los hay, reciben respuestas distintas con {ks} vecinos?
  check_mean_gaps: "Comprueba: tus diferencias medias deben sumar {total}."
  count: Cuenta las características de este texto.
  quoted: «{text}»
  plot: Añade {points} a la gráfica. Usa los símbolos de la leyenda.
  plot_all: Añade cada ejemplo a la gráfica, con su nombre. Usa los símbolos de la leyenda.
  picture: >-
    Las líneas unen {point} con sus vecinos. Todos los puntos del contorno discontinuo están tan
    lejos como el último de ellos.
  shade: >-
    En cada gráfica sin sombrear, sombrea la zona donde un caso nuevo recibiría la etiqueta
    «{label}».
  more_examples: Estas gráficas tienen más ejemplos que la tabla.
  outline: >-
    En cada gráfica sin sombrear, traza las fronteras donde cambia la etiqueta y nombra cada región.
  regions_given: El sombreado indica la etiqueta que recibiría un caso nuevo en cada lugar.
  work_test_set: >-
    El programa no ha visto estos casos de prueba. Completa lo que responde con {method} y rodea sus
    errores.
  given_test_set: >-
    El programa etiquetó con {method} estos casos de prueba, que no había visto. Rodea sus errores.
  work_leave_one_out: >-
    Aparta cada ejemplo por turno y etiquétalo a partir de los demás con {method}. Rodea los
    errores.
  given_leave_one_out: >-
    Cada ejemplo se apartó por turno y se etiquetó a partir de los demás con {method}. Rodea los
    errores.
  accuracy: "Calcula la exactitud: la fracción de respuestas correctas."
  confusion: En la cuadrícula, cuenta los casos de cada etiqueta real y cada respuesta.
  precision: >-
    Calcula la precisión: de los casos que etiqueta como «{label}», la fracción que de verdad lo
    son.
  recall: >-
    Calcula la sensibilidad: de los casos que de verdad son «{label}», la fracción que encuentra.
  choose_test_set: La tabla muestra las respuestas del programa a los casos de prueba para cada k.
  choose_leave_one_out: >-
    Cada ejemplo se apartó por turno y se etiquetó a partir de los demás, para cada k.
  choose_k: Cuenta los aciertos y elige el mejor k.
  plot_accuracy: Representa la exactitud para cada k.
  recommend_user: >-
    Compara a {user} con cada persona que valoró {rated} y predice la valoración que falta con
    {method}.
  recommend_item: >-
    Compara {rated} con cada {item} que valoró {user} y predice la valoración que falta con
    {method}.
  match: Junto a cada término, escribe la letra de su significado.

count:
  capital-words: Una palabra en mayúsculas tiene dos letras o más.
  words: Una palabra es todo lo que va entre espacios y contiene una letra o una cifra.
  links: Un enlace contiene «www.» o «http».

edit:
  remove:
    one: Supón que se quita el ejemplo {ids}.
    other: Supón que se quitan los ejemplos {ids}.
  move: Supón que {id} pasa a estar en {at}.
  relabel: Supón que {id} lleva la etiqueta «{label}».
  add: Supón que se añade el ejemplo {id} {at}, con la etiqueta «{label}».
  scaled_as_before: Normaliza los valores como antes.
  unscaled: Esta vez, no normalices los valores.

ratings:
  heading: Las valoraciones (– significa sin valorar)
  user: Persona
  none: nada
  rule_manhattan: >-
    Usa solo las casillas en las que ambos tienen valoración. Halla cada diferencia (el mayor menos
    el menor), súmalas y divide entre cuántas son. Cuanto menor es esta diferencia media, más cerca
    están.
  rule_cosine: >-
    Usa solo las casillas en las que ambos tienen valoración. Multiplícalas por parejas y suma los
    productos. En cada lado, suma los cuadrados de sus valoraciones. Divide el primer total entre la
    raíz cuadrada del producto de los otros dos. Cuanto mayor es esta similitud, más cerca están.
  rule_pearson: >-
    Usa solo las casillas en las que ambos tienen valoración y resta a cada lado su propia media en
    esas casillas. Multiplica por parejas y suma los productos. En cada lado, suma los cuadrados.
    Divide el primer total entre la raíz cuadrada del producto de los otros dos. Cuanto mayor es
    esta similitud, más cerca están.
  rule_mean: La predicción es la media de las valoraciones de los vecinos.
  rule_weighted: >-
    Solo cuentan las similitudes mayores que 0. A la valoración de cada vecino réstale la media de
    todas las suyas y multiplica por su similitud. Suma los resultados, divide entre la similitud
    total y suma la media de todas las valoraciones de la fila o columna que estás completando.
  from_to: "{start} y {end}."
  both_rated: "Valoraciones en común: {rated}."
  gaps: Suma de las diferencias
  shared: Número de diferencias
  mean_gap: Diferencia media
  squares: Suma de cuadrados de cada lado
  mean: Media de todas sus valoraciones
  rating_user: Valoración de {rated}
  rating_item: Valoración dada por {user}
  round: {one: "Redondea a {n} decimal.", other: "Redondea a {n} decimales."}
  round_similarities: >-
    Redondea a {n} decimales las medias, las similitudes y las valoraciones menos su media, y a 2
    la predicción. No redondees productos ni cuadrados.
  too_few: Ningún otro se parece lo bastante para contar.
  tie: "{ids} empatan en el último puesto, así que cuentan todos."
  tie_first_listed: "{ids} empatan en el último puesto, así que decide el orden de la tabla."
  heading_user: "{user} y {rated}, según personas similares (k = {k})"
  heading_item: "{user} y {rated}, según {items} similares (k = {k})"

blank:
  named: "{name}:"
  letter: "Letra:"
  accuracy: "Exactitud:"
  precision: "Precisión:"
  recall: "Sensibilidad:"
  right_at: "Aciertos con k = {k}:"
  best_k: "Mejor k:"
  nearest: "Más cercano:"
  neighbors: "Vecinos:"
  distance: "Distancia:"
  similarity: "Similitud:"
  label: "Etiqueta:"
  number: "Predicción:"
  which: "Cuál:"
  scaled: "{point} normalizado:"
  centered: "{point} centrado:"
  own_squares: "Suma de los cuadrados de {point}:"

answer:
  distances: Estas son las distancias desde {point} {at}.
  similarities: Estas son las similitudes con {point} {at}.
  nearest:
    one: El más cercano a {point} es {ids}, a distancia {distance}.
    other: "El más cercano a {point} es {ids}, a distancia {distance}. Empatan: acepte cualquiera."
  most_similar:
    one: El más cercano a {point} es {ids}, con similitud {distance}.
    other: >-
      El más cercano a {point} es {ids}, con similitud {distance}. Empatan: acepte cualquiera.
  vote: "{point} con {method}: {answer}."
  neighbors: {one: "El más cercano es {ids}.", other: "Los vecinos son {ids}."}
  after_change: Tras el cambio,
  after_scaling: Tras normalizar,
  by_tie_rule: Aquí decide la regla de los empates.
  at_k: "{answer} con {method}"
  each_k: "{point}: {answers}."
  none_change: Ninguno. Las respuestas son las mismas con cada número de vecinos.
  regions: >-
    Acepte un sombreado que deje cada ejemplo del mismo lado que aquí, con las fronteras más o menos
    en su sitio.
  accuracy: "Exactitud: {score}."
  precision: "Precisión para «{label}»: {score}."
  recall: "Sensibilidad para «{label}»: {score}."
  mistakes_shaded: Los errores del programa están sombreados en la fila de respuestas.
  confusion: Lea la cuadrícula fila por fila.
  right_at: "k = {k}: {score}."
  best_k: {one: "El mejor k es {k}.", other: "El mejor k es {k}. Empatan: acepte cualquiera."}
  recommend_user: Según personas similares, {user} valoraría {rated} con {rating}.
  recommend_item: Según {items} similares, {user} valoraría {rated} con {rating}.

vote:
  undecided: sin decidir
  neighbors: {one: "un vecino", other: "{count} vecinos"}
  heading: "{method} ({k}-NN):"
  voter: "{id} ({distance}; {label})"
  weighted_voter: "{id} ({distance}; {label}; peso {weight})"
  votes: "Votos: {tally}."
  weights: "Pesos totales: {tally}."
  mean: ({sum}) ÷ {total} = {mean}.
  answer: "Respuesta: {answer}."
  choice:
    one: "{either} (empatan: acepte cualquiera o todos)"
    other: "{count} cualesquiera entre {among} (empatan: acepte también todos)"
  sure_and_choice: "{sure}, más {choice}"

ties:
  inside: "{ids} están igual de cerca y todos votan, así que su orden no importa."
  place: "{ids} empatan en {place} lugar, a distancia {distance}, así que cuentan todos."
  place_first_listed: >-
    {ids} empatan en {place} lugar, a distancia {distance}, así que decide el orden de la tabla.
  same_label: >-
    Tienen la misma etiqueta, «{label}», así que la respuesta no depende de cuáles se cuenten.
  harmless: La respuesta no depende de cuáles se cuenten.
  matters: >-
    Quedarse solo con {count} podría dar otro resultado, así que quien haya aprendido otra regla
    puede discrepar. Corrija según la regla de la ficha.
  draw: Hay empate de votos entre {labels}.
  decider: Decide el más cercano de sus votantes, {id}.
  undecided: >-
    Sus votantes más cercanos están igual de cerca y no coinciden, así que la respuesta es «sin
    decidir».
  sorts_first: Gana la primera etiqueta en orden alfabético.
  about: Caso de {point} con {method}. {ties}
  none: En esta ficha no hay empates en ninguna votación.

figures:
  example: ejemplo
  new_point: caso nuevo
  test_row: caso de prueba
  unequal_steps: "Los dos ejes tienen escalas distintas: no juzgues las distancias a ojo."
  scatter: >-
    Diagrama de dispersión. Eje horizontal: {x}. Eje vertical: {y}. Muestra cada ejemplo en la
    posición que da la tabla, con un símbolo según su etiqueta, y cada caso nuevo como una estrella.
  number_line: >-
    Recta numérica: {x}. Muestra cada ejemplo en el valor que da la tabla, con un símbolo según su
    etiqueta, y cada caso nuevo como una estrella.
  point_with: "{point} con {method}"
  neighbors: >-
    Diagrama de dispersión de los ejemplos. Unas líneas unen {point} con los ejemplos que votan al
    etiquetarlo con {method}.
  unshaded: "Diagrama de dispersión de los ejemplos, sin sombrear. Eje horizontal: {x}. Eje vertical: {y}."
  regions_by_row: "A lo largo del eje «{x}», para cada valor del eje «{y}»:"
  regions_row: "En {value}: {stretches}."
  regions_stretch: "{label} de {first} a {last}"
  regions_spot: "{label} en {first}"
  not_in_table: "Estos ejemplos no están en la tabla: {examples}."
  regions: >-
    Diagrama de dispersión de los ejemplos. El fondo está sombreado según la etiqueta que se
    obtendría en cada lugar con {method}.

map:
  description: >-
    Una cuadrícula con una casilla por posición. Cada casilla lleva la inicial de la etiqueta que se
    obtiene allí. Las casillas oscuras señalan dónde discrepan los dos números de vecinos.
  axes: "En horizontal: {x}. En vertical: {y}."
  letters: "Busque la posición y lea su casilla: {letters}, ? = sin decidir."
  one_method: Muestra la respuesta con {few}.
  two_methods: >-
    Un solo signo indica que {few} y {many} coinciden. En una casilla oscura discrepan: el primer
    signo es el de {few}, y el segundo, el de {many}.
  star: Un * indica que allí la regla de los empates decide una respuesta.
  no_disagreement: En ningún otro punto de la cuadrícula hay una discrepancia libre de empates.
  example: Una de esas posiciones es {at}. {votes}

grid:
  student: Estudiante
  version_and_student: Versión y estudiante
  version: Versión
  id: ID
  code: Código
  scaled: normalizado
  centered: centrado
  own_squares: cuadrados
  support: refuerzo
  total: total
  nearest: vecino
  distance: distancia
  neighbors: vecinos
  changes: cambia
  none: ninguno
  accuracy: exactitud
  precision: precisión
  recall: sensibilidad
  confusion: cuadrícula por filas
  best_k: mejor k
  right: aciertos
  question: Preg. {number}
  note: Nota {number}
  see_note: "[nota {number} de la tabla de corrección]"
  unprintable: Número {number} de la lista

key:
  read_aloud: Para leer en voz alta
  answers: Respuestas
  working: Cálculos
  working_note: >-
    Las casillas sombreadas son los vecinos. En las votaciones, cada vecino aparece con su distancia
    y su etiqueta.
  shaded_note: Las casillas sombreadas son los vecinos.
  pictures: >-
    Las líneas unen cada caso nuevo con sus vecinos. Fuera del contorno discontinuo, nadie vota.
  figures: Pregunta {label}, en cada versión
  nearest_only: Solo figuran los ejemplos más cercanos.
  new_point: "{point} {at}"
  prepared: "{point} se mide desde {at}."
  for_question: Pregunta {label}
  see_grid: La respuesta de cada ficha está en la tabla de corrección.
  written: Respuestas escritas
  sample: "Respuesta modelo:"
  accept: "Acepte:"
  extras: Tareas adicionales y ampliación
  early_finisher: Tarea adicional {number}.
  challenge: Ampliación.
  map: Mapa de todas las respuestas
  grid: Tabla de corrección
  grid_note: Busque la fila por el nombre o la versión de la ficha.
  grid_details: >-
    Una columna encabezada por un ejemplo da la distancia hasta él, y k es el número de vecinos. Bajo
    cada respuesta van sus vecinos o su distancia. «B/F» es un empate: acepte cualquiera o ambos.
  shared: Respuestas iguales en todas las fichas
  maps: Mapa de todas las respuestas, en cada versión
  version: Versión {number}, código {code}

show:
  glance: De un vistazo
  goal: Objetivo
  time: Duración
  minutes: "{minutes} minutos"
  minutes_and_ages: "{minutes} minutos; edad: {ages} años"
  preparation: Preparación
  technology: Tecnología
  independence: Autonomía
  copies: Copias
  materials: Materiales
  background: La idea en un minuto
  before: Antes de empezar
  write_board: Copie en la pizarra el texto de abajo.
  key_on_desk: Deje el solucionario en su mesa, boca abajo.
  board: Escriba esto en la pizarra
  script: Diga esto para empezar
  schedule: Minuto a minuto
  when: Minutos
  teacher: Usted
  students: Estudiantes
  what_if: Si surge el caso
  tie_rule: La regla de los empates, tal como está en la ficha.
  discussion: Preguntas para debatir
  early_finishers: Para quienes terminen antes
  early_note: Dicte estas tareas, para hacer en hoja aparte. El solucionario trae respuestas modelo.
  support_and_challenge: Refuerzo y ampliación
  support: Refuerzo.
  challenge: Ampliación.
  notes: Notas para el docente titular
  differs: "[Esto cambia según la ficha. En la versión {number}: {value}]"

copies:
  single:
    one: Una ficha por estudiante. Tiene una página.
    other: "Una ficha por estudiante. Tiene {count} páginas: fotocópiela a doble cara."
  versions: >-
    Imprima el archivo de fichas a doble cara, tantas veces como haga falta para dar una versión a
    cada estudiante. Contiene {versions} de {pages} cada una.
  roster: >-
    Imprima el archivo de fichas una sola vez, a doble cara. Contiene fichas con nombre para
    {students}, en el orden de la lista. No fotocopie una misma ficha para todos.
  reprint: {one: "Imprima la ficha una vez.", other: "Imprima la ficha una vez, a doble cara."}
  n_versions: {one: "{n} versión", other: "{n} versiones"}
  n_pages: {one: "una página", other: "{count} páginas"}
  n_students: {one: "{n} estudiante", other: "{n} estudiantes"}
  make: Haga las copias como se indica arriba.

class:
  heading: Las fichas tienen números distintos
  hand_out_single: Reparta las fichas.
  hand_out_versions: >-
    Reparta las fichas en orden, para que quienes se sientan juntos tengan versiones distintas.
  hand_out_roster: >-
    Reparta las fichas por nombre. Quien no esté en la lista puede tomar la de alguien ausente y
    escribir en ella su propio nombre.
  differ: >-
    Todas las versiones tienen las mismas preguntas, pero sus propios números, así que nadie debe
    esperar los mismos resultados que la persona de al lado.
  no_read_out: >-
    No lea en voz alta las respuestas de la tabla de corrección. Cuando la ficha trae un total,
    sirve para comprobar los cálculos.
  grid: >-
    Para comprobar una respuesta, busque la fila de esa ficha en la tabla que abre el solucionario.
  own_rounding: >-
    Algunas fichas piden más decimales que otras o que la pizarra. Cada estudiante sigue su propia
    ficha, igual que su fila de la tabla de corrección.
  write_names: >-
    Algunos nombres no se pudieron imprimir. Escríbalos a mano según la lista: {sheets}.
  write_name: el número {number} de la lista tiene la versión {version}

edition:
  heading: Quién recibe cada ficha
  large_print: letra grande
  support: ficha de refuerzo
  challenge: ficha de ampliación
  lead: "{edition}:"
  holder: "{name} (versión {number})"
  everyone: todas las fichas de este archivo
  same_key: >-
    Todas numeran las preguntas como la ficha estándar y se corrigen con el mismo solucionario.
    Ninguna dice de qué tipo es.
  support_note: La ficha de refuerzo solo tiene {support_questions}; las respuestas son las mismas.
  support_rows: Sus tablas solo tienen los ejemplos {support_rows}.
  support_marks: Vale {marks}.
  support_script: Esos estudiantes se saltan todo lo demás que pida el guion.
  labels: "Etiquetas de las fichas en {language}: {pairs}."

score:
  percent: "{value} %"
  of_none: 0/0 (no definido)
  truth: Etiqueta real
  answer: El programa dice
  says: El programa dice «{label}»
  k_axis: Vecinos (k)
  accuracy_axis: Exactitud (%)
  plot: Gráfica de líneas de la exactitud según el número de vecinos, k.
  empty_plot: Ejes vacíos para una gráfica de líneas de la exactitud según el número de vecinos, k.
