# The words that lessons inherit from template.yaml, in Spanish. This translation is model-made.
# A lesson's nouns may have either gender, so nothing here agrees with them.
# Students are addressed as tú and the teacher as usted.
texts:
  - from: item
    to: caso
  - from: items
    to: casos
  - from: How the program decides
    to: Cómo decide el programa
  - from: >-
      This program is given no rules about {items}. It stores {example_count} {bold(examples)} that
      a person has labeled {labels}, and describes each by its {bold(features)}: {features}. To
      label a new {item}, it does this:
    to: >-
      Este programa no recibe reglas. Guarda {example_count} {bold(ejemplos)} que una persona ha
      etiquetado como {labels}, y describe cada uno por sus {bold(características)}: {features}.
      Para clasificar un caso nuevo, haz lo mismo que él:
  - from: >-
      This program is given no formula. It stores {example_count} {bold(examples)} whose values are
      known, and describes each by its {bold(features)}: {features}. To predict the value of a new
      {item}, it does this:
    to: >-
      Este programa no recibe ninguna fórmula. Guarda {example_count} {bold(ejemplos)} de valor
      conocido y describe cada uno por sus {bold(características)}: {features}. Para predecir el
      valor de un caso nuevo, haz lo mismo que él:
  - from: >-
      This program predicts a rating that someone has not given. It can look for similar people
      (rows of the table) or for similar {items} (columns). Either way, it does this:
    to: >-
      Este programa predice una valoración que alguien no ha dado. Puede buscar personas similares
      (filas de la tabla) o {items} similares (columnas). En ambos casos, haz lo mismo que él:
  - from: "{bold(Measure)} it against every example. {distance_rule}"
    to: "{bold(Mide)} su distancia a cada ejemplo. {distance_rule}"
  - from: "{bold(Compare.)} {distance_rule}"
    to: "{bold(Compara.)} {distance_rule}"
  - from: "{bold(Keep)} the nearest, its {bold(neighbors)}. Each question says how many."
    to: "{bold(Elige)} los más cercanos, sus {bold(vecinos)}. Cada pregunta dice cuántos."
  - from: "{bold(Decide.)} {vote_rule}"
    to: "{bold(Decide.)} {vote_rule}"
  - from: Measure
    to: Mide
  - from: Decide
    to: Decide
  - from: Think
    to: Piensa
  - from: >-
      Which new {items}, if any, get a different answer when the number of neighbors changes? Why
      can that happen?
    to: >-
      ¿Qué casos nuevos, si los hay, cambian de respuesta al cambiar el número de vecinos? ¿Por qué
      puede pasar?
  - from: >-
      Using more neighbors brings in examples that are farther away, and they can outweigh the
      nearest one.
    to: Con más vecinos entran ejemplos más lejanos, que pueden pesar más que el más cercano.
  - from: Any reason that says the extra neighbors need not match the nearest.
    to: Cualquier razón que diga que los demás vecinos pueden no coincidir con el más cercano.
  - from: Someone new has rated nothing yet. What can the program predict for them, and why?
    to: >-
      Una persona nueva aún no ha valorado nada. ¿Qué puede predecir el programa para ella, y por
      qué?
  - from: Nothing. They share no ratings with anyone, so the program cannot find neighbors.
    to: Nada. No comparte valoraciones con nadie, así que el programa no encuentra vecinos.
  - from: Any answer that says there is nothing to compare.
    to: Cualquier respuesta que diga que no hay nada que comparar.
  - from: >-
      Suppose one stored example had been recorded wrongly. Which new {items} would suffer most, and
      would using more neighbors help?
    to: >-
      Supón que un ejemplo se anotó mal. ¿A qué casos nuevos afectaría más? ¿Ayudaría usar más
      vecinos?
  - from: >-
      Those nearest to the wrong example. With one neighbor they copy the mistake. With more, the
      other neighbors can outweigh it.
    to: >-
      A los más cercanos al ejemplo erróneo. Con un vecino copian el error. Con más, los otros
      vecinos pueden compensarlo.
  - from: Answers that link the harm to being near the wrong example.
    to: Respuestas que relacionen el daño con estar cerca del ejemplo erróneo.
  - from: >-
      A new {item} is very far from every example. What does the program do, and should you trust
      it?
    to: >-
      Un caso nuevo está muy lejos de todos los ejemplos. ¿Qué hace el programa? ¿Debes confiar en
      él?
  - from: >-
      It still answers, because some example is always the nearest. The answer is a poor guide,
      since the program has seen nothing like this {item}.
    to: >-
      Responde igualmente, porque siempre hay un ejemplo más cercano. La respuesta es poco fiable,
      pues el programa no ha visto nada parecido.
  - from: Both ideas, in any words. It answers anyway, and the examples do not cover the case.
    to: >-
      Las dos ideas, con cualquier redacción: responde de todos modos, y los ejemplos no cubren el
      caso.
  - from: Invent a new {item} that fits on the plot, and label it as the program would.
    to: Inventa un caso nuevo que quepa en la gráfica y etiquétalo como lo haría el programa.
  - from: Look the student’s position up on the map of every answer.
    to: Busque la posición elegida en el mapa de todas las respuestas.
  - from: Any position, with distances shown and the answer that the map gives.
    to: Cualquier posición, con las distancias y la respuesta que da el mapa.
  - from: >-
      Suggest one more feature to record for each {item}. How could it help, and how could it
      mislead?
    to: >-
      Propón otra característica que anotar de cada {item}. ¿Cómo podría ayudar y cómo podría
      engañar?
  - from: >-
      A feature helps if {items} that should get the same answer tend to be alike in it. It misleads
      if it has nothing to do with the answer, because it still affects which are nearest.
    to: >-
      Una característica ayuda si los casos que deben recibir la misma respuesta suelen parecerse en
      ella. Engaña si no tiene que ver con la respuesta, porque aun así influye en cuáles son los
      más cercanos.
  - from: Any feature that can be measured or counted, with one reason each way.
    to: >-
      Cualquier característica que se pueda medir o contar, con una razón a favor y otra en contra.
  - from: >-
      Suppose every stored example took part in every decision, however far away, and all counted
      equally. What would the program’s answers be? Explain.
    to: >-
      Supón que todos los ejemplos participaran en cada decisión, por lejos que estén, y que todos
      contaran igual. ¿Qué respondería el programa? Explícalo.
  - from: >-
      The same for all of them: whichever label is most common among the examples. Distance would
      matter only if labels were equally common.
    to: >-
      Siempre lo mismo: la etiqueta más frecuente entre los ejemplos. La distancia solo importaría
      si hubiera etiquetas igual de frecuentes.
  - from: >-
      The same for all of them: the mean of all the examples’ values. Distance would no longer
      matter.
    to: >-
      Siempre lo mismo: la media de los valores de todos los ejemplos. La distancia dejaría de
      importar.
  - from: An average of everyone’s ratings, much the same whatever the person’s own taste.
    to: >-
      Un promedio de las valoraciones de todos, casi igual sean cuales sean los gustos de la
      persona.
  - from: Any answer that sees that nearness stops counting when everyone takes part.
    to: Cualquier respuesta que vea que la cercanía deja de contar cuando participan todos.
  - from: >-
      Students work out a computer’s answers for new {items} from the nearest stored examples, and
      explain how those answers depend on the examples.
    to: >-
      Los estudiantes calculan las respuestas de una computadora para casos nuevos a partir de los
      ejemplos más cercanos, y explican cómo dependen de los ejemplos.
  - from: Five minutes. No computing background is needed.
    to: Cinco minutos. No hace falta saber informática.
  - from: None. The sums can be done by hand.
    to: Ninguna. Los cálculos se hacen a mano.
  - from: A basic calculator for each student or pair.
    to: Una calculadora básica por estudiante o por pareja.
  - from: Students work alone from the method in the opening box, then talk in pairs.
    to: Trabajan solos con el método del recuadro inicial y luego comentan en parejas.
  - from: Pencils, a board, and spare paper.
    to: Lápices, pizarra y hojas sueltas.
  - from: >-
      The program on the worksheet is called {bold(nearest neighbor)}. It keeps a list of examples
      whose answers are known. Given a new {item}, it finds the examples most like it and goes by
      what they say. That is all there is to it, and students do each step by hand.
    to: >-
      El programa de la ficha se llama {bold(vecino más cercano)}. Guarda una lista de ejemplos de
      respuesta conocida. Ante un caso nuevo, busca los ejemplos más parecidos y se guía por ellos.
      No hay más, y los estudiantes hacen cada paso a mano.
  - from: Read the opening box on the worksheet. It is the whole method.
    to: Lea el recuadro inicial de la ficha. Es todo el método.
  - from: >-
      Keep one fact in mind: the program only compares the features it is given. It knows nothing
      else about the {items}.
    to: >-
      Recuerde una cosa: el programa solo compara las características que recibe. No sabe nada más.
  - from: "{bold(Method.)} {distance_rule}"
    to: "{bold(Método.)} {distance_rule}"
  - from: "{bold(Example.)} {worked_example}"
    to: "{bold(Ejemplo.)} {worked_example}"
  - from: >-
      “When you meet something new, you often judge it by the most similar things you already know.
      Computers can do that too. Today you are the computer. You have {example_count} examples. For
      each new {item}, you will measure which examples are nearest and let them decide. Read the box
      at the top of your sheet, and then we will do one measurement together.”
    to: >-
      «Ante algo nuevo, solemos juzgarlo por lo más parecido que ya conocemos. Las computadoras
      también pueden hacerlo. Hoy la computadora son ustedes. Tienen {example_count} ejemplos. Para
      cada caso nuevo, medirán qué ejemplos están más cerca y dejarán que ellos decidan. Lean el
      recuadro inicial de la ficha y luego haremos una medición juntos».
  - from: Take attendance. {hand_out} Read the opening script.
    to: Pase lista. {hand_out} Lea el texto de apertura.
  - from: Read the opening box.
    to: Leen el recuadro inicial.
  - from: Read out the method on the board, and go through the example one step at a time.
    to: Lea el método de la pizarra y recorra el ejemplo paso a paso.
  - from: Follow the same example on the sheet.
    to: Siguen el mismo ejemplo en la ficha.
  - from: >-
      Set the worksheet, and walk around. For the last third of this time, let partners talk over
      the written answers.
    to: >-
      Pida que hagan la ficha y pase por las mesas. En el último tercio de este tiempo, deje que
      comenten en parejas las respuestas escritas.
  - from: Work alone, then in pairs.
    to: Trabajan solos y luego en parejas.
  - from: Read out the first section of the answer key.
    to: Lea en voz alta la primera sección del solucionario.
  - from: >-
      Do not read out numbers or labels. Have students check any total printed on their own sheet,
      then ask for volunteers’ written answers.
    to: >-
      No lea números ni etiquetas. Pida que comprueben los totales que traiga su ficha y que algunos
      voluntarios lean sus respuestas escritas.
  - from: Check and correct their own work.
    to: Revisan y corrigen su trabajo.
  - from: Collect the sheets.
    to: Recoja las fichas.
  - from: Check that the sheet has their name, and hand it in.
    to: Comprueban que la ficha lleva su nombre y la entregan.
  - from: A student asks if this is real AI
    to: Alguien pregunta si esto es IA de verdad
  - from: >-
      Yes. It is a real machine-learning method. Real systems use many more examples and features,
      but the steps are the same.
    to: >-
      Sí. Es un método real de aprendizaje automático. Los sistemas reales usan muchos más ejemplos
      y características, pero los pasos son los mismos.
  - from: Two students get different results
    to: Dos estudiantes obtienen resultados distintos
  - from: >-
      Have both redo it one step at a time, like the board example. The answer key shows every step.
    to: >-
      Pida a ambos que lo repitan paso a paso, como en el ejemplo de la pizarra. El solucionario
      muestra cada paso.
  - from: >-
      That is expected, since their sheets have different numbers. Each student can check against
      the board example’s method and any total printed on the sheet.
    to: >-
      Es normal: sus fichas tienen números distintos. Cada uno puede guiarse por el método del
      ejemplo de la pizarra y por los totales que traiga su ficha.
  - from: There is a tie
    to: Hay un empate
  - from: Point to the tie rule in the opening box.
    to: Señale la regla de los empates del recuadro inicial.
  - from: No answer on any sheet depends on how a tie is broken.
    to: En ninguna ficha hay respuestas que dependan de cómo se deshaga un empate.
  - from: A student thinks the program’s answer is silly
    to: A alguien le parece absurda la respuesta del programa
  - from: >-
      It may be. The task is to find what the program says, and it can only go by its examples. Ask
      which example led it astray.
    to: >-
      Puede serlo. La tarea es averiguar qué dice el programa, y este solo puede guiarse por sus
      ejemplos. Pregunte qué ejemplo lo despistó.
  - from: How far did the class get?
    to: ¿Hasta dónde llegó la clase?
  - from: Who was helpful?
    to: ¿Quién colaboró?
  - from: Anything else?
    to: ¿Algo más?
  - from: >-
      Work the first measurement together, then have the student copy its layout. The first new
      {item} and one written answer are enough for the lesson.
    to: >-
      Hagan juntos la primera medición y pida que copie la forma de escribirla. Para esta clase
      bastan el primer caso nuevo y una respuesta escrita.
