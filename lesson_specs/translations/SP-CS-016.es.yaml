# SP-CS-016 in Spanish. This translation is model-made.
# Texts that it shares with the template are in the template's translation.
# Students are addressed as tú and the teacher as usted.
texts:
  - from: Teaching a Computer with Examples
    to: Enseñar a una computadora con ejemplos
  - from: A Paper Nearest-Neighbor Classifier
    to: Un clasificador de vecinos más cercanos, en papel
  - from: Computer science
    to: Informática
  - from: message
    to: mensaje
  - from: messages
    to: mensajes
  - from: exclamation marks
    to: signos de exclamación
  - from: marks
    to: signos
  - from: all-capital words
    to: palabras en mayúsculas
  - from: capitals
    to: mayúsculas
  - from: spam
    to: spam
  - from: normal
    to: normal
  - from: The {example_count} training examples
    to: Los {example_count} ejemplos de entrenamiento
  - from: >-
      This program sorts messages into {bold(spam)} (unwanted junk) and {bold(normal)}. It has no
      rules, only {example_count} {bold(training examples)} that a person has labeled. It keeps two
      counts, or {bold(features)}, for each: first the exclamation marks, then the words written all
      in capital letters, like FREE. To label a new message:
    to: >-
      Este programa separa los mensajes en {bold(spam)} (correo basura) y {bold(normal)}. No tiene
      reglas, solo {example_count} {bold(ejemplos de entrenamiento)} etiquetados por una persona. De
      cada uno cuenta dos {bold(características)}: los signos de exclamación y las palabras en
      mayúsculas, como GRATIS. Para clasificar un mensaje nuevo:
  - from: "{bold(Measure its distance to each example.)} {distance_rule}"
    to: "{bold(Mide su distancia a cada ejemplo.)} {distance_rule}"
  - from: >-
      {bold(Ask the nearest examples, its neighbors.)} With one neighbor, copy the label of the
      nearest. With three neighbors, the three nearest vote, and the label with more votes wins.
    to: >-
      {bold(Consulta a los ejemplos más cercanos, sus vecinos.)} Con un vecino, copia la etiqueta
      del más cercano. Con tres, votan los tres más cercanos y gana la etiqueta más votada.
  - from: Measure the distances
    to: Mide las distancias
  - from: New message N3 is at {at(N3)}. Find its distance to each example.
    to: El mensaje nuevo N3 está en {at(N3)}. Halla su distancia a cada ejemplo.
  - from: Label the new messages
    to: Clasifica los mensajes nuevos
  - from: Label N3 using one neighbor.
    to: Clasifica N3 con un vecino.
  - from: Label N3 using three neighbors.
    to: Clasifica N3 con tres vecinos.
  - from: >-
      For N1 and N2, use the plot to pick the four or five nearest examples. Measure only those, in
      this table.
    to: >-
      Para N1 y N2, elige en la gráfica los cuatro o cinco ejemplos más cercanos. Mide solo esos, en
      esta tabla.
  - from: Label N1 using one neighbor.
    to: Clasifica N1 con un vecino.
  - from: Label N2 using one neighbor.
    to: Clasifica N2 con un vecino.
  - from: Label N1 using three neighbors.
    to: Clasifica N1 con tres vecinos.
  - from: Label N2 using three neighbors.
    to: Clasifica N2 con tres vecinos.
  - from: Name a new message on which one neighbor and three disagree. Why do they?
    to: ¿En qué mensaje nuevo difiere la etiqueta con uno y con tres vecinos? ¿Por qué?
  - from: >-
      The nearest example has one label, but the next nearest have the other label and outvote it.
    to: >-
      El ejemplo más cercano tiene una etiqueta, pero los siguientes tienen la otra y le ganan la
      votación.
  - from: Any one such message, with the idea that the nearest example is outvoted.
    to: Cualquiera de esos mensajes, con la idea de que el ejemplo más cercano pierde la votación.
  - from: Does the program understand what a message says? How do you know?
    to: ¿Entiende el programa lo que dice un mensaje? ¿Cómo lo sabes?
  - from: >-
      No. It sees only two counts for each message and compares them with the examples. It never
      reads the words.
    to: >-
      No. Solo ve dos números de cada mensaje y los compara con los ejemplos. Nunca lee las
      palabras.
  - from: “No,” with any reason that says it uses only numbers or counts.
    to: «No», con cualquier razón que diga que solo usa números o recuentos.
  - from: Why is a vote of three neighbors more useful than a vote of two?
    to: ¿Por qué es más útil que voten tres vecinos y no dos?
  - from: >-
      Two neighbors can split one to one, and only a tie rule can settle it. Three votes between two
      labels always have a winner.
    to: >-
      Dos vecinos pueden quedar uno a uno, y solo decide la regla de empate. Con tres votos y
      dos etiquetas siempre gana una.
  - from: Any mention that an even number can split equally.
    to: Cualquier mención de que un número par puede empatar.
  - from: >-
      A friend’s text has the same two counts as A. What does one neighbor call it? What went wrong?
    to: >-
      El mensaje de una amiga tiene los mismos números que A. Con un vecino, ¿qué etiqueta recibe?
      ¿Qué falla?
  - from: >-
      Spam, because A is at distance 0 and A is spam. The label is wrong: the two counts cannot tell
      an excited friend from a spammer.
    to: >-
      Spam, porque A está a distancia 0 y A es spam. La etiqueta es errónea: los dos números no
      distinguen a una amiga emocionada de quien envía spam.
  - from: “Spam,” with the idea that different messages can have the same counts.
    to: «Spam», con la idea de que mensajes distintos pueden tener los mismos números.
  - from: >-
      Someone gives one training example the wrong label. Is one neighbor or three more easily
      fooled? Why?
    to: >-
      Alguien etiqueta mal un ejemplo. ¿Es más fácil engañar al programa con un vecino o con tres?
      ¿Por qué?
  - from: >-
      One neighbor. Every message nearest to that example copies the mistake. With three, the other
      two can outvote it.
    to: >-
      Con un vecino. Todo mensaje que tenga ese ejemplo como más cercano copia el error. Con tres,
      los otros dos pueden ganarle la votación.
  - from: “One neighbor,” with the idea that a vote can overrule one bad example.
    to: «Con un vecino», con la idea de que una votación puede anular un mal ejemplo.
  - from: >-
      {bold(With a partner:)} Every example came from one person’s phone. Why is that a problem for
      others?
    to: >-
      {bold(En pareja:)} Todos los ejemplos salen del teléfono de una persona. ¿Por qué es un
      problema para otras?
  - from: >-
      It only knows how that person’s friends and spammers write. Other people’s normal messages may
      look different, so they could land near the spam examples and be blocked.
    to: >-
      Solo sabe cómo escriben los amigos de esa persona y quienes le envían spam. Los mensajes
      normales de otras pueden ser distintos, caer cerca de los ejemplos de spam y quedar
      bloqueados.
  - from: Any answer that says the examples do not stand for everyone.
    to: Cualquier respuesta que diga que los ejemplos no representan a todo el mundo.
  - from: >-
      {bold(With a partner:)} How could a spammer get past this program? What would help to stop
      them?
    to: >-
      {bold(En pareja:)} ¿Cómo podría burlar este programa quien envía spam? ¿Qué ayudaría a
      impedirlo?
  - from: >-
      Write calmly, with no exclamation marks or capitals, to land among the normal examples. It
      would help to add a feature, such as the number of links, and new examples of calm spam.
    to: >-
      Escribiendo con calma, sin exclamaciones ni mayúsculas, para caer entre los ejemplos normales.
      Ayudaría añadir una característica, como el número de enlaces, y ejemplos de spam discreto.
  - from: A way to look like the normal examples, and any sensible new feature or examples.
    to: >-
      Una forma de parecerse a los ejemplos normales, y cualquier característica o ejemplo nuevo
      razonable.
  - from: >-
      Have the student use only examples {support_rows}, and do {part(measure)} for those, then
      {support_questions}. The answers are the same as with all {example_count} examples, so you can
      mark them from the same key.
    to: >-
      Pida que use solo los ejemplos {support_rows}, que haga con ellos la {part(measure)} y luego
      {support_questions}. Las respuestas son las mismas que con los {example_count} ejemplos, así
      que sirve el mismo solucionario.
  - from: >-
      Find a position on the plot, other than {new_points}, where one neighbor and three give
      different labels. Show the distances and votes that prove it.
    to: >-
      Busca en la gráfica una posición, distinta de {new_points}, donde la etiqueta cambie al pasar
      de uno a tres vecinos. Demuéstralo con las distancias y los votos.
  - from: The nearest example has one label, and the next nearest outvote it.
    to: El ejemplo más cercano tiene una etiqueta, y los siguientes le ganan la votación.
  - from: Any dark cell on the map other than {new_points}, with the nearest examples shown.
    to: >-
      Cualquier casilla oscura del mapa distinta de {new_points}, indicando los ejemplos más
      cercanos.
  - from: >-
      Invent a message with up to ten of each feature. Count its features, then label it with one
      neighbor and with three.
    to: >-
      Inventa un mensaje con un máximo de diez de cada característica. Cuéntalas y etiquétalo con un
      vecino y con tres.
  # The quoted message has the same counts as the English one, which the placeholder counts.
  - from: >-
      “WIN a FREE phone NOW!!!!!!” is at {counts(WIN a FREE phone NOW!!!!!!)}. Look any position up
      on the map.
    to: >-
      «GANA un teléfono GRATIS YA!!!!!!» está en {counts(WIN a FREE phone NOW!!!!!!)}. Busque
      cualquier posición en el mapa.
  - from: Any message whose counts are right and whose two labels match the map.
    to: Cualquier mensaje con los recuentos correctos y cuyas dos etiquetas coincidan con el mapa.
  - from: Propose two more features. For each, say how it could help and how it could mislead.
    to: Propón dos características más. Di cómo podría ayudar y cómo podría engañar cada una.
  - from: >-
      The number of links helps because spam wants a click, but friends share links too. Whether the
      sender is a known contact helps, but a new teacher or doctor is unknown too.
    to: >-
      El número de enlaces ayuda porque el spam busca un clic, pero los amigos también comparten
      enlaces. Saber si el remitente es un contacto ayuda, pero una profesora o un médico nuevos
      también son desconocidos.
  - from: Any two things that can be counted or checked, each with a help and a risk.
    to: >-
      Dos cosas cualesquiera que se puedan contar o comprobar, cada una con una ventaja y un riesgo.
  - from: Explain how this program could be unfair to someone who writes excitedly.
    to: Explica por qué este programa podría ser injusto con quien escribe con mucho entusiasmo.
  - from: >-
      Their messages have many marks and capitals, so they land near the spam examples and are
      blocked again and again, though they did nothing wrong.
    to: >-
      Sus mensajes llevan muchos signos y mayúsculas, así que caen cerca de los ejemplos de spam y
      se bloquean una y otra vez, aunque no haya hecho nada malo.
  - from: Any answer that links a writing style to being labeled spam more often.
    to: >-
      Cualquier respuesta que relacione un estilo de escritura con recibir más a menudo la etiqueta
      de spam.
  - from: >-
      Students label new messages from the nearest stored ones, see where one neighbor and a vote of
      three disagree, and say how the choice of examples affects the answers.
    to: >-
      Los estudiantes etiquetan mensajes nuevos a partir de los ejemplos más cercanos, ven dónde
      discrepan un vecino y una votación de tres, y explican cómo influye la elección de los
      ejemplos.
  - from: Five to ten minutes. No computing background is needed.
    to: De cinco a diez minutos. No hace falta saber informática.
  - from: None. No devices and no calculators.
    to: Ninguna. Ni dispositivos ni calculadoras.
  - from: High. Students work alone from a written method, then talk in pairs.
    to: Alta. Trabajan solos con un método escrito y luego comentan en parejas.
  - from: Pencils, a board, and spare paper for early finishers.
    to: Lápices, pizarra y hojas sueltas para quienes terminen antes.
  - from: >-
      Each message is boiled down to two counts, which make it a point on a grid. To label a new
      message, find the stored messages closest to it and go by their labels. “Closest” takes only
      subtracting and adding.
    to: >-
      Cada mensaje se reduce a dos números, que lo convierten en un punto de una cuadrícula. Para
      clasificar un mensaje nuevo, se buscan los ejemplos más cercanos y se siguen sus etiquetas.
      Para saber cuáles son, basta con restar y sumar.
  - from: >-
      Keep one fact in mind: the program only compares counts. It never reads or understands a
      message.
    to: "Recuerde una cosa: el programa solo compara números. Nunca lee ni entiende un mensaje."
  - from: Each message is (exclamation marks, ALL-CAPITAL words).
    to: Cada mensaje es (signos de exclamación; palabras en MAYÚSCULAS).
  - from: Distance = gap in marks + gap in capitals. A gap is never negative.
    to: >-
      Distancia = diferencia en signos + diferencia en mayúsculas. Una diferencia nunca es negativa.
  - from: "From A {at(A)} to N3 {at(N3)}: {sum(A, N3)}"
    to: "De A {at(A)} a N3 {at(N3)}: {sum(A, N3)}"
  - from: "From D {at(D)} to N3 {at(N3)}: ?"
    to: "De D {at(D)} a N3 {at(N3)}: ¿?"
  - from: >-
      “Your phone or email hides junk messages, called spam. Nobody wrote a rule for every one of
      them. The program was shown examples. Today you are that program. You have {example_count}
      labeled messages, and all you know about each is two numbers. When a new message arrives, you
      find the examples nearest to it and let them decide. All you need is subtracting and adding.
      Read the box at the top of your sheet, and then we will do one together.”
    to: >-
      «Su teléfono o su correo esconde los mensajes basura, llamados spam. Nadie escribió una regla
      para cada uno: al programa le mostraron ejemplos. Hoy ese programa son ustedes. Tienen
      {example_count} mensajes etiquetados, y de cada uno solo conocen dos números. Cuando llega un
      mensaje nuevo, buscan los ejemplos más cercanos y dejan que ellos decidan. Solo hay que restar
      y sumar. Lean el recuadro inicial de la ficha y luego haremos uno juntos».
  - from: >-
      Point to the board and say: “A has {value(A, 1)} exclamation marks and N3 has {value(N3, 1)}.
      A has {value(A, 2)} all-capital words and N3 has {value(N3, 2)}. Add the two gaps: {sum(A,
      N3)}.”
    to: >-
      Señale la pizarra y diga: «A tiene {value(A, 1)} signos de exclamación y N3 tiene {value(N3,
      1)}. A tiene {value(A, 2)} palabras en mayúsculas y N3 tiene {value(N3, 2)}. Sumamos las dos
      diferencias: {sum(A, N3)}».
  - from: Ask the class for the distance from D. {bold(Answer:)} {sum(D, N3)}.
    to: Pregunte a la clase la distancia desde D. {bold(Respuesta:)} {sum(D, N3)}.
  - from: Follow the example, then work out D.
    to: Siguen el ejemplo y calculan D.
  - from: Set {part(measure)}. Walk around, and look out for negative gaps.
    to: >-
      Pida que hagan la {part(measure)}. Pase por las mesas y vigile que no haya diferencias
      negativas.
  - from: Find the {example_count} distances to N3.
    to: Hallan las {example_count} distancias a N3.
  - from: >-
      Set questions {questions(nearest-n3, three-n2)}. Say: “For N1 and N2, do not measure all
      {example_count}. Use the plot to pick the nearest few.”
    to: >-
      Pida que hagan las preguntas {questions(nearest-n3, three-n2)}. Diga: «Para N1 y N2, no midan
      los {example_count}. Elijan en la gráfica los más cercanos».
  - from: Label the new messages with one neighbor and with three.
    to: Etiquetan los mensajes nuevos con un vecino y con tres.
  - from: >-
      Set questions {questions(disagree, fool-it)}. With four minutes left, let partners discuss
      {question(whose-examples)} and {question(fool-it)}.
    to: >-
      Pida que hagan las preguntas {questions(disagree, fool-it)}. Cuando queden cuatro minutos,
      deje que comenten en parejas la {question(whose-examples)} y la {question(fool-it)}.
  - from: Write their reasons, the last two in pairs.
    to: Escriben sus razones; las dos últimas, en parejas.
  - from: >-
      Read out the first section of the answer key: the {part(measure)} table and {read_aloud}.
    to: >-
      Lea en voz alta la primera sección del solucionario: la tabla de la {part(measure)} y
      {read_aloud}.
  - from: >-
      Do not read out labels. Say: “Add up your distances in {part(measure)}. If the total is not
      the one printed above the table, find the slip, then look again at questions
      {questions(nearest-n3, three-n3)}.” Then read out the sample answers to {question(understand)}
      and {question(odd-vote)}.
    to: >-
      No lea las etiquetas. Diga: «Sumen sus distancias de la {part(measure)}. Si el total no es el
      que aparece sobre la tabla, busquen el error y repasen las preguntas {questions(nearest-n3,
      three-n3)}». Luego lea las respuestas modelo de la {question(understand)} y la
      {question(odd-vote)}.
  - from: Check for their name, and hand in.
    to: Comprueban su nombre y entregan.
  - from: A student asks, “Is this real AI?”
    to: "Alguien pregunta: «¿Esto es IA de verdad?»"
  - from: >-
      Say: “Yes. This is a real machine-learning method, called nearest neighbor. Real filters use
      far more examples and features, and often other methods, but they learn from labeled examples
      too.”
    to: >-
      Diga: «Sí. Es un método real de aprendizaje automático, llamado vecino más cercano. Los
      filtros reales usan muchos más ejemplos y características, y a menudo otros métodos, pero
      también aprenden de ejemplos etiquetados».
  - from: Two students get different distances
    to: Dos estudiantes obtienen distancias distintas
  - from: That is expected, except for A and D. Their sheets have different numbers.
    to: Es normal, salvo para A y D. Sus fichas tienen números distintos.
  - from: >-
      Have each say both gaps aloud. The usual slips are a negative gap, and mixing marks with
      capitals.
    to: >-
      Pida a cada uno que diga en voz alta las dos diferencias. Los errores habituales son una
      diferencia negativa y mezclar signos con mayúsculas.
  - from: Point to the tie rule in the opening box. {ties}
    to: Señale la regla de los empates del recuadro inicial. {ties}
  - from: >-
      Point to the tie rule in the opening box. Every sheet has a tie for third place, and on no
      sheet does a tie change a label.
    to: >-
      Señale la regla de los empates del recuadro inicial. Todas las fichas tienen un empate en
      tercer lugar, y en ninguna un empate cambia una etiqueta.
  - from: Someone disputes what counts as spam
    to: Alguien discute qué cuenta como spam
  - from: >-
      Say: “Good point. A person chose these labels, and the program can only copy them. Use them as
      printed, and save your argument for question {question(whose-examples)}.”
    to: >-
      Diga: «Buena observación. Una persona eligió estas etiquetas, y el programa solo puede
      copiarlas. Úsalas tal como están y guarda tu argumento para la pregunta
      {question(whose-examples)}».
