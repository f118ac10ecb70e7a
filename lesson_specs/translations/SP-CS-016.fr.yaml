# SP-CS-016 in French. This translation is model-made.
# Texts that it shares with the template are in the template's translation.
# Students are addressed as tu and the teacher as vous.
# The space before : ; ? ! and inside « » is a no-break space (U+00A0).
texts:
  - from: Teaching a Computer with Examples
    to: Entraîner un ordinateur par l’exemple
  - from: A Paper Nearest-Neighbor Classifier
    to: La méthode des plus proches voisins, sur papier
  - from: Computer science
    to: Informatique
  - from: message
    to: message
  - from: messages
    to: messages
  - from: exclamation marks
    to: points d’exclamation
  - from: marks
    to: exclamations
  - from: all-capital words
    to: mots en majuscules
  - from: capitals
    to: majuscules
  - from: spam
    to: spam
  - from: normal
    to: normal
  - from: The {example_count} training examples
    to: Les {example_count} exemples d’entraînement
  - from: >-
      This program sorts messages into {bold(spam)} (unwanted junk) and {bold(normal)}. It has no
      rules, only {example_count} {bold(training examples)} that a person has labeled. It keeps two
      counts, or {bold(features)}, for each: first the exclamation marks, then the words written all
      in capital letters, like FREE. To label a new message:
    to: >-
      Ce programme trie les messages en {bold(spam)} (indésirable) et {bold(normal)}. Il n’a pas de
      règles, juste {example_count} {bold(exemples d’entraînement)} étiquetés par une personne. Pour
      chacun, il compte deux {bold(caractéristiques)} : les points d’exclamation, puis les mots en
      majuscules, comme GRATUIT. Pour classer un nouveau message :
  - from: "{bold(Measure its distance to each example.)} {distance_rule}"
    to: "{bold(Mesure sa distance à chaque exemple.)} {distance_rule}"
  - from: >-
      {bold(Ask the nearest examples, its neighbors.)} With one neighbor, copy the label of the
      nearest. With three neighbors, the three nearest vote, and the label with more votes wins.
    to: >-
      {bold(Consulte les exemples les plus proches, ses voisins.)} Avec un voisin, recopie
      l’étiquette du plus proche. Avec trois, les trois plus proches votent et l’étiquette
      majoritaire l’emporte.
  - from: Measure the distances
    to: Mesure les distances
  - from: New message N3 is at {at(N3)}. Find its distance to each example.
    to: Le nouveau message N3 est en {at(N3)}. Calcule sa distance à chaque exemple.
  - from: Label the new messages
    to: Classe les nouveaux messages
  - from: Label N3 using one neighbor.
    to: Classe N3 avec un voisin.
  - from: Label N3 using three neighbors.
    to: Classe N3 avec trois voisins.
  - from: >-
      For N1 and N2, use the plot to pick the four or five nearest examples. Measure only those, in
      this table.
    to: >-
      Pour N1 et N2, repère sur le graphique les quatre ou cinq exemples les plus proches. Ne mesure
      que ceux-là.
  - from: Label N1 using one neighbor.
    to: Classe N1 avec un voisin.
  - from: Label N2 using one neighbor.
    to: Classe N2 avec un voisin.
  - from: Label N1 using three neighbors.
    to: Classe N1 avec trois voisins.
  - from: Label N2 using three neighbors.
    to: Classe N2 avec trois voisins.
  - from: Name a new message on which one neighbor and three disagree. Why do they?
    to: Quel nouveau message change d’étiquette entre un et trois voisins ? Pourquoi ?
  - from: >-
      The nearest example has one label, but the next nearest have the other label and outvote it.
    to: >-
      L’exemple le plus proche a une étiquette, mais les suivants ont l’autre et le mettent en
      minorité.
  - from: Any one such message, with the idea that the nearest example is outvoted.
    to: L’un de ces messages, avec l’idée que l’exemple le plus proche est mis en minorité.
  - from: Does the program understand what a message says? How do you know?
    to: Le programme comprend-il ce que dit un message ? Comment le sais-tu ?
  - from: >-
      No. It sees only two counts for each message and compares them with the examples. It never
      reads the words.
    to: >-
      Non. Il ne voit que deux nombres par message et les compare aux exemples. Il ne lit jamais les
      mots.
  - from: “No,” with any reason that says it uses only numbers or counts.
    to: « Non », avec toute raison disant qu’il n’utilise que des nombres.
  - from: Why is a vote of three neighbors more useful than a vote of two?
    to: Pourquoi un vote de trois voisins est-il plus utile qu’un vote de deux ?
  - from: >-
      Two neighbors can split one to one, and only a tie rule can settle it. Three votes between two
      labels always have a winner.
    to: >-
      Deux voisins peuvent se partager une voix contre une, et seule une règle les départage. Avec trois
      voix et deux étiquettes, l’une l’emporte toujours.
  - from: Any mention that an even number can split equally.
    to: Toute mention du fait qu’un nombre pair peut donner une égalité.
  - from: >-
      A friend’s text has the same two counts as A. What does one neighbor call it? What went wrong?
    to: >-
      Le texto d’une amie a les mêmes nombres que A. Quelle étiquette lui donne un seul voisin ?
      Où est l’erreur ?
  - from: >-
      Spam, because A is at distance 0 and A is spam. The label is wrong: the two counts cannot tell
      an excited friend from a spammer.
    to: >-
      Spam, car A est à distance 0 et A est un spam. L’étiquette est fausse : les deux nombres ne
      distinguent pas une amie enthousiaste d’un spammeur.
  - from: “Spam,” with the idea that different messages can have the same counts.
    to: « Spam », avec l’idée que des messages différents peuvent avoir les mêmes nombres.
  - from: >-
      Someone gives one training example the wrong label. Is one neighbor or three more easily
      fooled? Why?
    to: >-
      Un exemple est mal étiqueté. Risque-t-on plus d’erreurs avec un voisin ou avec trois ?
      Pourquoi ?
  - from: >-
      One neighbor. Every message nearest to that example copies the mistake. With three, the other
      two can outvote it.
    to: >-
      Avec un voisin. Tout message dont cet exemple est le plus proche recopie l’erreur. Avec trois,
      les deux autres peuvent le mettre en minorité.
  - from: “One neighbor,” with the idea that a vote can overrule one bad example.
    to: « Avec un voisin », et l’idée qu’un vote peut l’emporter sur un mauvais exemple.
  - from: >-
      {bold(With a partner:)} Every example came from one person’s phone. Why is that a problem for
      others?
    to: >-
      {bold(À deux :)} Tous les exemples viennent du téléphone d’une personne. Pourquoi est-ce
      gênant pour les autres ?
  - from: >-
      It only knows how that person’s friends and spammers write. Other people’s normal messages may
      look different, so they could land near the spam examples and be blocked.
    to: >-
      Il sait seulement comment écrivent les amis et les spammeurs de cette personne. Les messages
      normaux des autres peuvent être différents, tomber près des exemples de spam et être bloqués.
  - from: Any answer that says the examples do not stand for everyone.
    to: Toute réponse disant que les exemples ne représentent pas tout le monde.
  - from: >-
      {bold(With a partner:)} How could a spammer get past this program? What would help to stop
      them?
    to: >-
      {bold(À deux :)} Comment un spammeur pourrait-il tromper ce programme ? Comment l’en
      empêcher ?
  - from: >-
      Write calmly, with no exclamation marks or capitals, to land among the normal examples. It
      would help to add a feature, such as the number of links, and new examples of calm spam.
    to: >-
      En écrivant calmement, sans points d’exclamation ni majuscules, pour tomber parmi les exemples
      normaux. On pourrait ajouter une caractéristique, comme le nombre de liens, et des exemples de
      spam discret.
  - from: A way to look like the normal examples, and any sensible new feature or examples.
    to: >-
      Un moyen de ressembler aux exemples normaux, et tout ajout sensé de caractéristique ou
      d’exemples.
  - from: >-
      Have the student use only examples {support_rows}, and do {part(measure)} for those, then
      {support_questions}. The answers are the same as with all {example_count} examples, so you can
      mark them from the same key.
    to: >-
      Demandez à l’élève de n’utiliser que les exemples {support_rows}, de faire avec eux la
      {part(measure)}, puis {support_questions}. Les réponses sont les mêmes qu’avec les
      {example_count} exemples : le même corrigé convient.
  - from: >-
      Find a position on the plot, other than {new_points}, where one neighbor and three give
      different labels. Show the distances and votes that prove it.
    to: >-
      Trouve sur le graphique une position, autre que {new_points}, où l’étiquette change entre un
      et trois voisins. Prouve-le avec les distances et les votes.
  - from: The nearest example has one label, and the next nearest outvote it.
    to: L’exemple le plus proche a une étiquette, et les suivants le mettent en minorité.
  - from: Any dark cell on the map other than {new_points}, with the nearest examples shown.
    to: Toute case foncée de la carte autre que {new_points}, avec les exemples les plus proches.
  - from: >-
      Invent a message with up to ten of each feature. Count its features, then label it with one
      neighbor and with three.
    to: >-
      Invente un message où chaque caractéristique vaut au plus dix. Compte ses caractéristiques,
      puis classe-le avec
      un voisin et avec trois.
  # The quoted message has the same counts as the English one, which the placeholder counts.
  - from: >-
      “WIN a FREE phone NOW!!!!!!” is at {counts(WIN a FREE phone NOW!!!!!!)}. Look any position up
      on the map.
    to: >-
      « GAGNE VITE un téléphone GRATUIT !!!!!! » est en {counts(WIN a FREE phone NOW!!!!!!)}.
      Cherchez toute autre position sur la carte.
  - from: Any message whose counts are right and whose two labels match the map.
    to: >-
      Tout message dont les nombres sont justes et dont les deux étiquettes sont celles de la carte.
  - from: Propose two more features. For each, say how it could help and how it could mislead.
    to: >-
      Propose deux autres caractéristiques. Pour chacune, dis comment elle pourrait aider et
      comment elle pourrait induire en erreur.
  - from: >-
      The number of links helps because spam wants a click, but friends share links too. Whether the
      sender is a known contact helps, but a new teacher or doctor is unknown too.
    to: >-
      Le nombre de liens aide, car un spam cherche le clic, mais les amis aussi partagent des liens.
      Savoir si l’expéditeur est un contact aide, mais un nouveau professeur ou médecin est lui
      aussi inconnu.
  - from: Any two things that can be counted or checked, each with a help and a risk.
    to: Deux choses que l’on peut compter ou vérifier, chacune avec un avantage et un risque.
  - from: Explain how this program could be unfair to someone who writes excitedly.
    to: >-
      Explique en quoi ce programme pourrait être injuste envers quelqu’un qui écrit avec
      enthousiasme.
  - from: >-
      Their messages have many marks and capitals, so they land near the spam examples and are
      blocked again and again, though they did nothing wrong.
    to: >-
      Ses messages ont beaucoup d’exclamations et de majuscules : ils tombent près des exemples de
      spam et sont sans cesse bloqués, alors que cette personne n’a rien fait de mal.
  - from: Any answer that links a writing style to being labeled spam more often.
    to: Toute réponse qui lie un style d’écriture au fait d’être plus souvent classé spam.
  - from: >-
      Students label new messages from the nearest stored ones, see where one neighbor and a vote of
      three disagree, and say how the choice of examples affects the answers.
    to: >-
      Les élèves classent de nouveaux messages d’après les exemples les plus proches, voient où un
      voisin et un vote de trois divergent, et expliquent l’effet du choix des exemples sur les
      réponses.
  - from: Five to ten minutes. No computing background is needed.
    to: Cinq à dix minutes. Aucune connaissance en informatique n’est nécessaire.
  - from: None. No devices and no calculators.
    to: Aucun. Ni appareil ni calculatrice.
  - from: High. Students work alone from a written method, then talk in pairs.
    to: Grande. Les élèves travaillent seuls avec une méthode écrite, puis discutent à deux.
  - from: Pencils, a board, and spare paper for early finishers.
    to: Des crayons, un tableau et du papier brouillon pour les plus rapides.
  - from: >-
      Each message is boiled down to two counts, which make it a point on a grid. To label a new
      message, find the stored messages closest to it and go by their labels. “Closest” takes only
      subtracting and adding.
    to: >-
      Chaque message est réduit à deux nombres, qui en font un point sur une grille. Pour classer un
      nouveau message, on cherche les exemples les plus proches et on suit leurs étiquettes. Pour
      les trouver, il suffit de soustraire et d’additionner.
  - from: >-
      Keep one fact in mind: the program only compares counts. It never reads or understands a
      message.
    to: >-
      Retenez une chose : le programme ne compare que des nombres. Il ne lit ni ne comprend aucun
      message.
  - from: Each message is (exclamation marks, ALL-CAPITAL words).
    to: Chaque message s’écrit (points d’exclamation ; mots en MAJUSCULES).
  - from: Distance = gap in marks + gap in capitals. A gap is never negative.
    to: Distance = écart (exclamations) + écart (majuscules). Un écart n’est jamais négatif.
  - from: "From A {at(A)} to N3 {at(N3)}: {sum(A, N3)}"
    to: "De A {at(A)} à N3 {at(N3)} : {sum(A, N3)}"
  - from: "From D {at(D)} to N3 {at(N3)}: ?"
    to: De D {at(D)} à N3 {at(N3)} : ?
  - from: >-
      “Your phone or email hides junk messages, called spam. Nobody wrote a rule for every one of
      them. The program was shown examples. Today you are that program. You have {example_count}
      labeled messages, and all you know about each is two numbers. When a new message arrives, you
      find the examples nearest to it and let them decide. All you need is subtracting and adding.
      Read the box at the top of your sheet, and then we will do one together.”
    to: >-
      « Votre téléphone ou votre messagerie cache les messages indésirables, les spams. Personne n’a
      écrit de règle pour chacun d’eux : on a montré des exemples au programme. Aujourd’hui, ce
      programme, c’est vous. Vous avez {example_count} messages étiquetés, et vous ne connaissez de
      chacun que deux nombres. Quand un nouveau message arrive, vous cherchez les exemples les plus
      proches et vous les laissez décider. Il suffit de soustraire et d’additionner. Lisez l’encadré
      en haut de votre fiche, puis nous en ferons un ensemble. »
  - from: >-
      Point to the board and say: “A has {value(A, 1)} exclamation marks and N3 has {value(N3, 1)}.
      A has {value(A, 2)} all-capital words and N3 has {value(N3, 2)}. Add the two gaps: {sum(A,
      N3)}.”
    to: >-
      Montrez le tableau et dites : « Le message A contient {value(A, 1)} points d’exclamation et N3
      en a {value(N3, 1)}. A contient {value(A, 2)} mots en majuscules et N3 en a {value(N3, 2)}. On
      additionne les deux écarts : {sum(A, N3)}. »
  - from: Ask the class for the distance from D. {bold(Answer:)} {sum(D, N3)}.
    to: Demandez à la classe la distance depuis D. {bold(Réponse :)} {sum(D, N3)}.
  - from: Follow the example, then work out D.
    to: Suivent l’exemple, puis calculent pour D.
  - from: Set {part(measure)}. Walk around, and look out for negative gaps.
    to: Lancez la {part(measure)}. Circulez et guettez les écarts négatifs.
  - from: Find the {example_count} distances to N3.
    to: Calculent les {example_count} distances à N3.
  - from: >-
      Set questions {questions(nearest-n3, three-n2)}. Say: “For N1 and N2, do not measure all
      {example_count}. Use the plot to pick the nearest few.”
    to: >-
      Lancez les questions {questions(nearest-n3, three-n2)}. Dites : « Pour N1 et N2, ne mesurez
      pas les {example_count}. Repérez les plus proches sur le graphique. »
  - from: Label the new messages with one neighbor and with three.
    to: Classent les nouveaux messages avec un voisin et avec trois.
  - from: >-
      Set questions {questions(disagree, fool-it)}. With four minutes left, let partners discuss
      {question(whose-examples)} and {question(fool-it)}.
    to: >-
      Lancez les questions {questions(disagree, fool-it)}. À quatre minutes de la fin, laissez les
      binômes discuter des questions {question(whose-examples)} et {question(fool-it)}.
  - from: Write their reasons, the last two in pairs.
    to: Rédigent leurs raisons, les deux dernières à deux.
  - from: >-
      Read out the first section of the answer key: the {part(measure)} table and {read_aloud}.
    to: "Lisez à voix haute le début du corrigé : le tableau de la {part(measure)} et {read_aloud}."
  - from: >-
      Do not read out labels. Say: “Add up your distances in {part(measure)}. If the total is not
      the one printed above the table, find the slip, then look again at questions
      {questions(nearest-n3, three-n3)}.” Then read out the sample answers to {question(understand)}
      and {question(odd-vote)}.
    to: >-
      Ne lisez pas les étiquettes. Dites : « Additionnez vos distances de la {part(measure)}. Si le
      total n’est pas celui qui figure au-dessus du tableau, cherchez l’erreur, puis revoyez les
      questions {questions(nearest-n3, three-n3)}. » Lisez ensuite les exemples de réponse aux
      questions {question(understand)} et {question(odd-vote)}.
  - from: Check for their name, and hand in.
    to: Vérifient leur nom et rendent la fiche.
  - from: A student asks, “Is this real AI?”
    to: "Un élève demande : « C’est de la vraie IA ? »"
  - from: >-
      Say: “Yes. This is a real machine-learning method, called nearest neighbor. Real filters use
      far more examples and features, and often other methods, but they learn from labeled examples
      too.”
    to: >-
      Dites : « Oui. C’est une vraie méthode d’apprentissage automatique, celle des plus proches
      voisins. Les vrais filtres utilisent bien plus d’exemples et de caractéristiques, et souvent
      d’autres méthodes, mais ils apprennent eux aussi à partir d’exemples étiquetés. »
  - from: Two students get different distances
    to: Deux élèves trouvent des distances différentes
  - from: That is expected, except for A and D. Their sheets have different numbers.
    to: C’est normal, sauf pour A et D. Leurs fiches ont des nombres différents.
  - from: >-
      Have each say both gaps aloud. The usual slips are a negative gap, and mixing marks with
      capitals.
    to: >-
      Faites dire à chacun ses deux écarts. Les erreurs courantes sont un écart négatif et la
      confusion entre exclamations et majuscules.
  - from: Point to the tie rule in the opening box. {ties}
    to: Montrez la règle des égalités dans l’encadré. {ties}
  - from: >-
      Point to the tie rule in the opening box. Every sheet has a tie for third place, and on no
      sheet does a tie change a label.
    to: >-
      Montrez la règle des égalités dans l’encadré. Chaque fiche a des ex æquo au troisième rang, et
      sur aucune une égalité ne change une étiquette.
  - from: Someone disputes what counts as spam
    to: Quelqu’un conteste ce qui compte comme spam
  - from: >-
      Say: “Good point. A person chose these labels, and the program can only copy them. Use them as
      printed, and save your argument for question {question(whose-examples)}.”
    to: >-
      Dites : « Bonne remarque. Une personne a choisi ces étiquettes, et le programme ne peut que
      les recopier. Utilise-les telles quelles et garde ton argument pour la question
      {question(whose-examples)}. »
