# The words that lessons inherit from template.yaml, in French. This translation is model-made.
# A lesson's nouns may have either gender, so nothing here agrees with them.
# Students are addressed as tu and the teacher as vous.
# The space before : ; ? ! and inside « » is a no-break space (U+00A0).
texts:
  - from: item
    to: cas
  - from: items
    to: cas
  - from: How the program decides
    to: Comment le programme décide
  - from: >-
      This program is given no rules about {items}. It stores {example_count} {bold(examples)} that
      a person has labeled {labels}, and describes each by its {bold(features)}: {features}. To
      label a new {item}, it does this:
    to: >-
      Ce programme ne reçoit aucune règle. Il garde {example_count} {bold(exemples)} qu’une personne
      a étiquetés {labels}, et décrit chacun par ses {bold(caractéristiques)} : {features}. Pour
      classer un nouveau cas, fais comme lui :
  - from: >-
      This program is given no formula. It stores {example_count} {bold(examples)} whose values are
      known, and describes each by its {bold(features)}: {features}. To predict the value of a new
      {item}, it does this:
    to: >-
      Ce programme ne reçoit aucune formule. Il garde {example_count} {bold(exemples)} de valeur
      connue et décrit chacun par ses {bold(caractéristiques)} : {features}. Pour prédire la valeur
      d’un nouveau cas, fais comme lui :
  - from: >-
      This program predicts a rating that someone has not given. It can look for similar people
      (rows of the table) or for similar {items} (columns). Either way, it does this:
    to: >-
      Ce programme prédit une note que quelqu’un n’a pas donnée. Il peut chercher des personnes
      similaires (lignes du tableau) ou des {items} similaires (colonnes). Dans les deux cas, fais comme lui :
  - from: "{bold(Measure)} it against every example. {distance_rule}"
    to: "{bold(Mesure)} sa distance à chaque exemple. {distance_rule}"
  - from: "{bold(Compare.)} {distance_rule}"
    to: "{bold(Compare.)} {distance_rule}"
  - from: "{bold(Keep)} the nearest, its {bold(neighbors)}. Each question says how many."
    to: "{bold(Garde)} les plus proches, ses {bold(voisins)}. Chaque question précise combien."
  - from: "{bold(Decide.)} {vote_rule}"
    to: "{bold(Décide.)} {vote_rule}"
  - from: Measure
    to: Mesure
  - from: Decide
    to: Décide
  - from: Think
    to: Réfléchis
  - from: >-
      Which new {items}, if any, get a different answer when the number of neighbors changes? Why
      can that happen?
    to: >-
      Quels nouveaux cas, s’il y en a, changent de réponse quand le nombre de voisins change ?
      Pourquoi est-ce possible ?
  - from: >-
      Using more neighbors brings in examples that are farther away, and they can outweigh the
      nearest one.
    to: >-
      Avec plus de voisins, des exemples plus éloignés entrent en jeu et peuvent l’emporter sur le
      plus proche.
  - from: Any reason that says the extra neighbors need not match the nearest.
    to: Toute raison disant que les autres voisins peuvent différer du plus proche.
  - from: Someone new has rated nothing yet. What can the program predict for them, and why?
    to: >-
      Une nouvelle personne n’a encore rien noté. Que peut prédire le programme pour elle, et
      pourquoi ?
  - from: Nothing. They share no ratings with anyone, so the program cannot find neighbors.
    to: "Rien. Elle n’a de notes en commun avec personne : le programme ne trouve pas de voisins."
  - from: Any answer that says there is nothing to compare.
    to: Toute réponse disant qu’il n’y a rien à comparer.
  - from: >-
      Suppose one stored example had been recorded wrongly. Which new {items} would suffer most, and
      would using more neighbors help?
    to: >-
      Suppose qu’un exemple ait été mal enregistré. Quels nouveaux cas en souffriraient le plus ?
      Prendre plus de voisins aiderait-il ?
  - from: >-
      Those nearest to the wrong example. With one neighbor they copy the mistake. With more, the
      other neighbors can outweigh it.
    to: >-
      Les plus proches de l’exemple erroné. Avec un voisin, ils recopient l’erreur. Avec davantage,
      les autres voisins peuvent la compenser.
  - from: Answers that link the harm to being near the wrong example.
    to: Toute réponse qui lie le tort à la proximité de l’exemple erroné.
  - from: >-
      A new {item} is very far from every example. What does the program do, and should you trust
      it?
    to: >-
      Un nouveau cas est très loin de tous les exemples. Que fait le programme ? Peux-tu t’y fier ?
  - from: >-
      It still answers, because some example is always the nearest. The answer is a poor guide,
      since the program has seen nothing like this {item}.
    to: >-
      Il répond quand même, car il y a toujours un exemple le plus proche. La réponse est peu
      fiable, puisque le programme n’a rien vu de semblable.
  - from: Both ideas, in any words. It answers anyway, and the examples do not cover the case.
    to: >-
      Les deux idées, quelle que soit la formulation : il répond quand même, et les exemples ne
      couvrent pas ce cas.
  - from: Invent a new {item} that fits on the plot, and label it as the program would.
    to: >-
      Invente un nouveau cas qui tienne sur le graphique et classe-le comme le ferait le programme.
  - from: Look the student’s position up on the map of every answer.
    to: Cherchez la position de l’élève sur la carte de toutes les réponses.
  - from: Any position, with distances shown and the answer that the map gives.
    to: Toute position, avec les distances et la réponse que donne la carte.
  - from: >-
      Suggest one more feature to record for each {item}. How could it help, and how could it
      mislead?
    to: >-
      Propose une autre caractéristique à relever pour chaque {item}. En quoi pourrait-elle aider,
      et en quoi tromper ?
  - from: >-
      A feature helps if {items} that should get the same answer tend to be alike in it. It misleads
      if it has nothing to do with the answer, because it still affects which are nearest.
    to: >-
      Une caractéristique aide si les cas qui doivent recevoir la même réponse se ressemblent sur ce
      point. Elle trompe si elle est sans rapport avec la réponse, car elle influe quand même sur le
      choix des plus proches.
  - from: Any feature that can be measured or counted, with one reason each way.
    to: Toute caractéristique que l’on peut mesurer ou compter, avec une raison dans chaque sens.
  - from: >-
      Suppose every stored example took part in every decision, however far away, and all counted
      equally. What would the program’s answers be? Explain.
    to: >-
      Suppose que tous les exemples, même très éloignés, participent à chaque décision et comptent
      autant. Que répondrait le programme ? Explique.
  - from: >-
      The same for all of them: whichever label is most common among the examples. Distance would
      matter only if labels were equally common.
    to: >-
      Toujours la même chose : l’étiquette la plus fréquente parmi les exemples. La distance ne
      compterait que si des étiquettes étaient aussi fréquentes.
  - from: >-
      The same for all of them: the mean of all the examples’ values. Distance would no longer
      matter.
    to: >-
      Toujours la même chose : la moyenne des valeurs de tous les exemples. La distance ne
      compterait plus.
  - from: An average of everyone’s ratings, much the same whatever the person’s own taste.
    to: >-
      Une moyenne des notes de tout le monde, presque la même quels que soient les goûts de la
      personne.
  - from: Any answer that sees that nearness stops counting when everyone takes part.
    to: Toute réponse qui voit que la proximité ne compte plus quand tous participent.
  - from: >-
      Students work out a computer’s answers for new {items} from the nearest stored examples, and
      explain how those answers depend on the examples.
    to: >-
      Les élèves calculent les réponses d’un ordinateur pour de nouveaux cas à partir des exemples
      les plus proches, et expliquent comment elles dépendent des exemples.
  - from: Five minutes. No computing background is needed.
    to: Cinq minutes. Aucune connaissance en informatique n’est nécessaire.
  - from: None. The sums can be done by hand.
    to: Aucun. Les calculs se font à la main.
  - from: A basic calculator for each student or pair.
    to: Une calculatrice simple par élève ou par binôme.
  - from: Students work alone from the method in the opening box, then talk in pairs.
    to: Les élèves travaillent seuls avec la méthode de l’encadré, puis discutent à deux.
  - from: Pencils, a board, and spare paper.
    to: Des crayons, un tableau et du papier brouillon.
  - from: >-
      The program on the worksheet is called {bold(nearest neighbor)}. It keeps a list of examples
      whose answers are known. Given a new {item}, it finds the examples most like it and goes by
      what they say. That is all there is to it, and students do each step by hand.
    to: >-
      Le programme de la fiche suit la méthode des {bold(plus proches voisins)}. Il garde une liste
      d’exemples dont la réponse est connue. Devant un nouveau cas, il cherche les exemples qui lui
      ressemblent le plus et suit leur avis. C’est tout, et les élèves font chaque étape à la main.
  - from: Read the opening box on the worksheet. It is the whole method.
    to: Lisez l’encadré en tête de la fiche. Toute la méthode y est.
  - from: >-
      Keep one fact in mind: the program only compares the features it is given. It knows nothing
      else about the {items}.
    to: >-
      Retenez une chose : le programme ne compare que les caractéristiques qu’on lui donne. Il ne
      sait rien d’autre.
  - from: "{bold(Method.)} {distance_rule}"
    to: "{bold(Méthode.)} {distance_rule}"
  - from: "{bold(Example.)} {worked_example}"
    to: "{bold(Exemple.)} {worked_example}"
  - from: >-
      “When you meet something new, you often judge it by the most similar things you already know.
      Computers can do that too. Today you are the computer. You have {example_count} examples. For
      each new {item}, you will measure which examples are nearest and let them decide. Read the box
      at the top of your sheet, and then we will do one measurement together.”
    to: >-
      « Devant quelque chose de nouveau, on juge souvent d’après ce qu’on connaît de plus
      ressemblant. Un ordinateur peut en faire autant. Aujourd’hui, l’ordinateur, c’est vous. Vous
      avez {example_count} exemples. Pour chaque nouveau cas, vous allez mesurer quels exemples sont
      les plus proches et les laisser décider. Lisez l’encadré en haut de votre fiche, puis nous
      ferons une mesure ensemble. »
  - from: Take attendance. {hand_out} Read the opening script.
    to: Faites l’appel. {hand_out} Lisez le texte d’ouverture.
  - from: Read the opening box.
    to: Lisent l’encadré.
  - from: Read out the method on the board, and go through the example one step at a time.
    to: Lisez la méthode au tableau et reprenez l’exemple pas à pas.
  - from: Follow the same example on the sheet.
    to: Suivent le même exemple sur la fiche.
  - from: >-
      Set the worksheet, and walk around. For the last third of this time, let partners talk over
      the written answers.
    to: >-
      Lancez le travail sur la fiche et circulez. Pendant le dernier tiers de ce temps, laissez les
      binômes discuter des réponses rédigées.
  - from: Work alone, then in pairs.
    to: Travaillent seuls, puis à deux.
  - from: Read out the first section of the answer key.
    to: Lisez à voix haute la première partie du corrigé.
  - from: >-
      Do not read out numbers or labels. Have students check any total printed on their own sheet,
      then ask for volunteers’ written answers.
    to: >-
      Ne lisez ni nombres ni étiquettes. Faites vérifier les totaux imprimés sur chaque fiche, puis
      demandez à des volontaires de lire leurs réponses rédigées.
  - from: Check and correct their own work.
    to: Vérifient et corrigent leur travail.
  - from: Collect the sheets.
    to: Ramassez les fiches.
  - from: Check that the sheet has their name, and hand it in.
    to: Vérifient que la fiche porte leur nom et la rendent.
  - from: A student asks if this is real AI
    to: Un élève demande si c’est de la vraie IA
  - from: >-
      Yes. It is a real machine-learning method. Real systems use many more examples and features,
      but the steps are the same.
    to: >-
      Oui. C’est une vraie méthode d’apprentissage automatique. Les vrais systèmes utilisent bien
      plus d’exemples et de caractéristiques, mais les étapes sont les mêmes.
  - from: Two students get different results
    to: Deux élèves trouvent des résultats différents
  - from: >-
      Have both redo it one step at a time, like the board example. The answer key shows every step.
    to: >-
      Demandez-leur de recommencer pas à pas, comme dans l’exemple au tableau. Le corrigé détaille
      chaque étape.
  - from: >-
      That is expected, since their sheets have different numbers. Each student can check against
      the board example’s method and any total printed on the sheet.
    to: >-
      C’est normal : leurs fiches ont des nombres différents. Chacun peut se vérifier avec la
      méthode de l’exemple au tableau et les totaux imprimés sur sa fiche.
  - from: There is a tie
    to: Il y a une égalité
  - from: Point to the tie rule in the opening box.
    to: Montrez la règle des égalités dans l’encadré.
  - from: No answer on any sheet depends on how a tie is broken.
    to: Sur aucune fiche une réponse ne dépend de la façon de départager une égalité.
  - from: A student thinks the program’s answer is silly
    to: Un élève trouve la réponse du programme absurde
  - from: >-
      It may be. The task is to find what the program says, and it can only go by its examples. Ask
      which example led it astray.
    to: >-
      Elle l’est peut-être. Il s’agit de trouver ce que dit le programme, qui ne peut se fier qu’à
      ses exemples. Demandez quel exemple l’a induit en erreur.
  - from: How far did the class get?
    to: Jusqu’où la classe est-elle allée ?
  - from: Who was helpful?
    to: Qui s’est rendu utile ?
  - from: Anything else?
    to: Autre chose ?
  - from: >-
      Work the first measurement together, then have the student copy its layout. The first new
      {item} and one written answer are enough for the lesson.
    to: >-
      Faites la première mesure ensemble, puis demandez à l’élève d’en reprendre la présentation. Le
      premier nouveau cas et une réponse rédigée suffisent pour la séance.
