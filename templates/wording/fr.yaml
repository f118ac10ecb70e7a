# The fixed wording in French. This translation is model-made. en.yaml explains the keys.
# A lesson's nouns and labels may have either gender, so nothing here agrees with them.
# Students are addressed as tu and the teacher as vous.
# The space before : ; ? ! and inside « » is a no-break space (U+00A0).
numbers:
  separator: "\_;"
  words: [zéro, un, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze]
  ordinals:
    [premier, deuxième, troisième, quatrième, cinquième, sixième, septième, huitième, neuvième,
     dixième]
  ordinal: {one: "{n}er", other: "{n}e"}

page:
  number: Page {page} sur {pages}
  stamp: Tirage {stamp}
  blank: Cette page est laissée blanche volontairement.
  worksheet: Fiche d’activité
  run_of_show: Déroulé de la séance
  key: Corrigé
  teacher_only: Réservé à l’enseignant
  version: Version {number}

sheet:
  name: "Nom :"
  date: "Date :"
  examples: Les exemples étiquetés
  example: "{Item}"
  label: Étiquette
  number: Valeur
  part: Partie {letter}
  part_title: "Partie {letter} : {title}"
  questions: {one: "la question {numbers}", other: "les questions {numbers}"}
  worked_example: Exemple résolu.
  ties: Égalités.
  marks: {one: "[{n} point]", other: "[{n} points]"}
  total: {one: "{n} point", other: "{n} points"}
  near: Près de {point} {at}
  challenge: Pour aller plus loin
  term: Terme
  letter: Lettre
  meaning: Définition

rules:
  manhattan: >-
    Un écart, c’est le plus grand nombre moins le plus petit : il n’est jamais négatif. Calcule
    l’écart pour chaque caractéristique, puis additionne-les.
  euclidean: >-
    Calcule l’écart pour chaque caractéristique, élève chaque écart au carré, additionne les carrés,
    puis prends la racine carrée. C’est la distance en ligne droite.
  squared_euclidean: >-
    Calcule l’écart pour chaque caractéristique, élève chaque écart au carré, puis additionne les
    carrés.
  one_feature: "La distance est l’écart entre les deux nombres : le plus grand moins le plus petit."
  hamming: La distance est le nombre de caractéristiques qui diffèrent.
  cosine: >-
    Multiplie les deux lignes, caractéristique par caractéristique, et additionne les produits. Pour
    chaque ligne, additionne les carrés de ses valeurs. Divise le premier total par la racine carrée
    du produit des deux autres. C’est la similarité : plus elle est grande, plus les lignes sont
    proches.
  pearson: >-
    Centre chaque ligne en soustrayant sa moyenne à chacune de ses valeurs. Multiplie les deux
    lignes, caractéristique par caractéristique, et additionne les produits. Pour chaque ligne,
    additionne les carrés de ses valeurs. Divise le premier total par la racine carrée du produit
    des deux autres. C’est la similarité : plus elle est grande, plus les lignes sont proches.
  copy_label: Recopie l’étiquette du plus proche.
  copy_number: Recopie la valeur du plus proche.
  equal_label: Chaque voisin donne une voix à son étiquette. Celle qui a le plus de voix l’emporte.
  equal_number: La prédiction est la moyenne des valeurs des voisins.
  weighted_label: Additionne les poids de chaque étiquette. Le plus grand total l’emporte.
  weighted_number: >-
    Multiplie la valeur de chaque voisin par son poids, additionne les résultats, puis divise par le
    poids total.
  inverse_distance: >-
    Le poids d’un voisin est 1 ÷ sa distance ; si des voisins sont à distance 0, eux seuls comptent,
    à parts égales.
  inverse_square: >-
    Le poids d’un voisin est 1 ÷ le carré de sa distance ; si des voisins sont à distance 0, eux
    seuls comptent, à parts égales.
  min_max: >-
    Avant de mesurer, normalise chaque valeur : soustrais le minimum des exemples, puis divise par
    leur étendue. Utilise {formulas}.
  z_score: >-
    Avant de mesurer, normalise chaque valeur : soustrais la moyenne des exemples, puis divise par
    leur écart type. Utilise {formulas}.
  formula: ({feature} {sign} {offset}) ÷ {divisor}
  formula_from_zero: "{feature} ÷ {divisor}"
  constant: 0 pour « {feature} », qui ne varie jamais
  round_values:
    one: Arrondis les valeurs à {n} décimale avant de les utiliser.
    other: Arrondis les valeurs à {n} décimales avant de les utiliser.
  round_every_step:
    one: À chaque étape, arrondis les valeurs et les distances à {n} décimale.
    other: À chaque étape, arrondis les valeurs et les distances à {n} décimales.
  round_distances:
    one: Arrondis les distances à {n} décimale.
    other: Arrondis les distances à {n} décimales.
  round_similarities:
    one: Arrondis les similarités à {n} décimale.
    other: Arrondis les similarités à {n} décimales.
  round_weights: >-
    Donne les poids inférieurs à 1 avec {n} chiffres significatifs, et les autres avec une décimale
    de moins.
  round_answers:
    one: Donne les prédictions avec {n} décimale.
    other: Donne les prédictions avec {n} décimales.
  ties_all_label: >-
    S’il y a des ex æquo au dernier rang retenu, tous votent. Si des étiquettes sont à égalité, le
    plus proche de leurs votants décide. S’ils sont à égale distance et en désaccord, c’est
    « indécis ».
  ties_all_number: S’il y a des ex æquo au dernier rang retenu, ils comptent tous.
  ties_exactly_k_label: >-
    Entre des exemples ex æquo au dernier rang retenu, on garde les premiers du tableau. Si des
    étiquettes sont à égalité, la première dans l’ordre alphabétique (majuscules d’abord) l’emporte.
  ties_exactly_k_number: >-
    S’il y a des ex æquo au dernier rang retenu, on garde les premiers du tableau.

steps:
  position: Position
  gap: Écart ({feature})
  scaled_gap: Écart normalisé ({feature})
  differs: Diffère en {feature} (1 ou 0)
  scaled: Valeur normalisée ({feature})
  centered: Valeur centrée ({feature})
  squares: Somme des carrés
  products: Somme des produits
  own_squares: Somme de ses carrés
  distance: Distance
  added: Distance
  root: Distance (racine carrée)
  squared: Distance (somme des carrés)
  similarity: Similarité
  distance_to: Distance à
  similarity_to: Similarité avec
  line: "{name} : {sum}."
  scaled_point: Après normalisation, {id} est en {at}.
  centered_point: Après centrage, {id} est en {at}.
  from_to: De {start} {start_at} à {end} {end_at}.

ask:
  distances: Calcule la distance de {point} {at} à chaque exemple.
  similarities: Calcule la similarité de {point} {at} avec chaque exemple.
  check_distances: "Vérifie : leur somme doit faire {total}."
  check_similarities: "Vérifie : la somme de tes similarités doit faire {total}."
  check_some: "({rows} font {total}.)"
  check_nearest:
    one: "Vérifie : ta plus petite distance est {totals}."
    other: "Vérifie : tes {count} plus petites distances font {totals}."
  total_for: "{total} pour {point}"
  shortlist: >-
    Pour {points}, repère sur le graphique les exemples qui semblent les plus proches. Ne mesure que
    ceux-là, ici.
  shortlist_from_table: >-
    Pour {points}, repère dans le tableau les exemples qui semblent les plus proches. Ne mesure que
    ceux-là, ici.
  measure_all: Mesure la distance de {points} à chaque exemple.
  nearest: Quel exemple est le plus proche de {point} ?
  label: Classe {point} {at} avec {method}.
  number: Prédis la valeur de {point} {at} avec {method}.
  each_k: Trouve la réponse pour {point} {at} avec {ks} voisins (k).
  which_change: >-
    Quels nouveaux cas, s’il y en a, reçoivent des réponses différentes avec {ks} voisins ?
  check_mean_gaps: "Vérifie : la somme de tes écarts moyens doit faire {total}."
  count: Compte les caractéristiques de ce texte.
  quoted: « {text} »
  plot: Place {points} sur le graphique. Utilise les symboles de la légende.
  plot_all: Place chaque exemple sur le graphique, avec son nom. Utilise les symboles de la légende.
  picture: >-
    Des traits relient {point} à ses voisins. Tous les points du contour en pointillés sont aussi
    éloignés que le dernier d’entre eux.
  shade: >-
    Sur chaque graphique non grisé, grise la zone où un nouveau cas recevrait l’étiquette
    « {label} ».
  more_examples: Ces graphiques ont plus d’exemples que le tableau.
  outline: >-
    Sur chaque graphique non grisé, trace les frontières où l’étiquette change et nomme chaque
    région.
  regions_given: Le fond indique l’étiquette que recevrait un nouveau cas à chaque endroit.
  work_test_set: >-
    Le programme n’a jamais vu ces cas de test. Complète ses réponses avec {method} et entoure ses
    erreurs.
  given_test_set: >-
    Le programme a classé avec {method} ces cas de test, qu’il n’avait jamais vus. Entoure ses
    erreurs.
  work_leave_one_out: >-
    Mets chaque exemple de côté à tour de rôle et classe-le d’après les autres avec {method}.
    Entoure les erreurs.
  given_leave_one_out: >-
    Chaque exemple a été mis de côté à tour de rôle et classé d’après les autres avec {method}.
    Entoure les erreurs.
  accuracy: "Calcule l’exactitude : la proportion de bonnes réponses."
  confusion: Dans la grille, compte les cas pour chaque vraie étiquette et chaque réponse.
  precision: >-
    Calcule la précision : parmi les cas qu’il classe « {label} », la proportion qui le sont
    vraiment.
  recall: >-
    Calcule le rappel : parmi les cas qui sont vraiment « {label} », la proportion qu’il trouve.
  choose_test_set: Le tableau donne les réponses du programme aux cas de test pour chaque k.
  choose_leave_one_out: >-
    Chaque exemple a été mis de côté à tour de rôle et classé d’après les autres, pour chaque k.
  choose_k: Compte les bonnes réponses et choisis le meilleur k.
  plot_accuracy: Représente l’exactitude pour chaque k.
  recommend_user: >-
    Compare {user} à chaque personne qui a noté {rated}, puis prédis la note manquante avec
    {method}.
  recommend_item: >-
    Compare {rated} à chaque {item} ayant une note donnée par {user}, puis prédis la note manquante
    avec {method}.
  match: À côté de chaque terme, écris la lettre de sa définition.

count:
  capital-words: Un mot en majuscules a au moins deux lettres.
  words: Un mot est tout ce qui se trouve entre deux espaces et contient une lettre ou un chiffre.
  links: Un lien contient « www. » ou « http ».

edit:
  remove:
    one: Suppose qu’on retire l’exemple {ids}.
    other: Suppose qu’on retire les exemples {ids}.
  move: Suppose qu’on déplace {id} en {at}.
  relabel: Suppose qu’on donne à {id} l’étiquette « {label} ».
  add: Suppose qu’on ajoute l’exemple {id} {at}, avec l’étiquette « {label} ».
  scaled_as_before: Normalise les valeurs comme précédemment.
  unscaled: Cette fois, ne normalise pas les valeurs.

ratings:
  heading: Les notes (– signifie « pas de note »)
  user: Personne
  none: néant
  rule_manhattan: >-
    N’utilise que les cases où les deux ont une note. Calcule chaque écart (la plus grande moins la
    plus petite), additionne les écarts et divise par leur nombre. Plus cet écart moyen est petit,
    plus ils sont proches.
  rule_cosine: >-
    N’utilise que les cases où les deux ont une note. Multiplie les notes deux à deux et additionne
    les produits. De chaque côté, additionne les carrés des notes. Divise le premier total par la
    racine carrée du produit des deux autres. Plus cette similarité est grande, plus ils sont
    proches.
  rule_pearson: >-
    N’utilise que les cases où les deux ont une note et, de chaque côté, soustrais la moyenne de ces
    cases. Multiplie deux à deux et additionne les produits. De chaque côté, additionne les carrés.
    Divise le premier total par la racine carrée du produit des deux autres. Plus cette similarité
    est grande, plus ils sont proches.
  rule_mean: La prédiction est la moyenne des notes des voisins.
  rule_weighted: >-
    Seules les similarités supérieures à 0 comptent. De la note de chaque voisin, soustrais la
    moyenne de toutes ses notes, puis multiplie par sa similarité. Additionne les résultats, divise
    par la similarité totale et ajoute la moyenne de toutes les notes de la ligne ou de la colonne
    que tu complètes.
  from_to: "{start} et {end}."
  both_rated: "Notes en commun : {rated}."
  gaps: Somme des écarts
  shared: Nombre d’écarts
  mean_gap: Écart moyen
  squares: Somme des carrés de chaque côté
  mean: Moyenne de toutes ses notes
  rating_user: Note pour {rated}
  rating_item: Note donnée par {user}
  round: {one: "Arrondis à {n} décimale.", other: "Arrondis à {n} décimales."}
  round_similarities: >-
    Arrondis à {n} décimales les moyennes, les similarités et les notes moins leur moyenne, et à 2
    la prédiction. N’arrondis ni les produits ni les carrés.
  too_few: Aucun autre n’est assez semblable pour compter.
  tie: "{ids} sont ex æquo au dernier rang retenu : tous comptent."
  tie_first_listed: "{ids} sont ex æquo au dernier rang retenu : l’ordre du tableau décide."
  heading_user: "{user} et {rated}, d’après des personnes similaires (k = {k})"
  heading_item: "{user} et {rated}, d’après des {items} similaires (k = {k})"

blank:
  named: "{name} :"
  letter: "Lettre :"
  accuracy: "Exactitude :"
  precision: "Précision :"
  recall: "Rappel :"
  right_at: "Réussites pour k = {k} :"
  best_k: "Meilleur k :"
  nearest: "Plus proche :"
  neighbors: "Voisins :"
  distance: "Distance :"
  similarity: "Similarité :"
  label: "Étiquette :"
  number: "Prédiction :"
  which: "Réponse :"
  scaled: "{point} normalisé :"
  centered: "{point} centré :"
  own_squares: "Somme des carrés de {point} :"

answer:
  distances: Voici les distances depuis {point} {at}.
  similarities: Voici les similarités avec {point} {at}.
  nearest:
    one: Le plus proche de {point} est {ids}, à distance {distance}.
    other: >-
      Le plus proche de {point} est {ids}, à distance {distance}. Ils sont ex æquo : acceptez l’un
      ou l’autre.
  most_similar:
    one: Le plus proche de {point} est {ids}, avec une similarité de {distance}.
    other: >-
      Le plus proche de {point} est {ids}, avec une similarité de {distance}. Ils sont ex æquo :
      acceptez l’un ou l’autre.
  vote: "{point} avec {method} : {answer}."
  neighbors: {one: "Le plus proche est {ids}.", other: "Les voisins sont {ids}."}
  after_change: Après le changement,
  after_scaling: Après normalisation,
  by_tie_rule: Ici, c’est la règle des égalités qui tranche.
  at_k: "{answer} avec {method}"
  each_k: "{point} : {answers}."
  none_change: Aucun. Les réponses sont les mêmes pour chaque nombre de voisins.
  regions: >-
    Acceptez tout tracé qui laisse chaque exemple du même côté qu’ici, avec des frontières à peu
    près bien placées.
  accuracy: "Exactitude : {score}."
  precision: "Précision pour « {label} » : {score}."
  recall: "Rappel pour « {label} » : {score}."
  mistakes_shaded: Les erreurs du programme sont grisées dans la ligne des réponses.
  confusion: Lisez la grille ligne par ligne.
  right_at: "k = {k} : {score}."
  best_k:
    one: Le meilleur k est {k}.
    other: "Le meilleur k est {k}. Ils sont ex æquo : acceptez l’un ou l’autre."
  recommend_user: D’après des personnes similaires, {user} donnerait à {rated} la note {rating}.
  recommend_item: D’après des {items} similaires, {user} donnerait à {rated} la note {rating}.

vote:
  undecided: indécis
  neighbors: {one: "un voisin", other: "{count} voisins"}
  heading: "{method} ({k}-NN) :"
  voter: "{id} ({distance} ; {label})"
  weighted_voter: "{id} ({distance} ; {label} ; poids {weight})"
  votes: "Voix : {tally}."
  weights: "Poids totaux : {tally}."
  mean: ({sum}) ÷ {total} = {mean}.
  answer: "Réponse : {answer}."
  choice:
    one: "{either} (ex æquo : acceptez-en un ou tous)"
    other: "{count} au choix parmi {among} (ex æquo : acceptez-les aussi tous)"
  sure_and_choice: "{sure}, ainsi que {choice}"

ties:
  inside: "{ids} sont à la même distance et tous retenus : leur ordre est sans importance."
  place: "{ids} sont ex æquo au {place} rang, à distance {distance} : tous comptent."
  place_first_listed: >-
    {ids} sont ex æquo au {place} rang, à distance {distance} : l’ordre du tableau décide.
  same_label: >-
    Ils ont la même étiquette, « {label} » : la réponse ne dépend pas de ceux que l’on compte.
  harmless: La réponse ne dépend pas de ceux que l’on compte.
  matters: >-
    En garder seulement {count} pourrait donner un autre résultat : un élève qui a appris une autre
    règle peut ne pas être d’accord. Corrigez selon la règle de la fiche.
  draw: Il y a égalité de voix entre {labels}.
  decider: Le plus proche de leurs votants, {id}, décide.
  undecided: >-
    Leurs votants les plus proches sont à la même distance et en désaccord : la réponse est
    « indécis ».
  sorts_first: La première étiquette dans l’ordre alphabétique l’emporte.
  about: Cas de {point} avec {method}. {ties}
  none: Aucun vote de cette fiche ne comporte d’égalité.

figures:
  example: exemple
  new_point: nouveau cas
  test_row: cas de test
  unequal_steps: "Les deux axes n’ont pas la même échelle : ne juge pas les distances à l’œil."
  scatter: >-
    Nuage de points. En abscisse : {x}. En ordonnée : {y}. Chaque exemple est à la position donnée
    dans le tableau, avec un symbole selon son étiquette, et chaque nouveau cas est une étoile.
  number_line: >-
    Droite graduée : {x}. Chaque exemple est à la valeur donnée dans le tableau, avec un symbole
    selon son étiquette, et chaque nouveau cas est une étoile.
  point_with: "{point} avec {method}"
  neighbors: >-
    Nuage de points des exemples. Des traits relient {point} aux exemples qui votent quand on le
    classe avec {method}.
  unshaded: "Nuage de points des exemples, sans fond grisé. En abscisse : {x}. En ordonnée : {y}."
  regions_by_row: "Le long de l’axe « {x} », pour chaque valeur de l’axe « {y} » :"
  regions_row: "À {value} : {stretches}."
  regions_stretch: "{label} de {first} à {last}"
  regions_spot: "{label} à {first}"
  not_in_table: "Ces exemples ne sont pas dans le tableau : {examples}."
  regions: >-
    Nuage de points des exemples. Le fond est grisé selon l’étiquette que l’on obtiendrait à chaque
    endroit avec {method}.

map:
  description: >-
    Une grille avec une case par position. Chaque case porte l’initiale de l’étiquette obtenue à cet
    endroit. Les cases foncées montrent où les deux nombres de voisins sont en désaccord.
  axes: "En abscisse : {x}. En ordonnée : {y}."
  letters: "Repérez la position et lisez sa case : {letters}, ? = indécis."
  one_method: Elle donne la réponse avec {few}.
  two_methods: >-
    Un seul signe : la réponse est la même avec {few} et avec {many}. Dans une case foncée, elle
    diffère : le premier signe vaut pour {few}, le second pour {many}.
  star: Un * signale que la règle des égalités y tranche une réponse.
  no_disagreement: Aucun autre point de la grille ne présente de désaccord sans égalité.
  example: La position {at} convient. {votes}

grid:
  student: Élève
  version_and_student: Version et élève
  version: Version
  id: Identifiant
  code: Code
  scaled: normalisé
  centered: centré
  own_squares: carrés
  support: soutien
  total: total
  nearest: voisin
  distance: distance
  neighbors: voisins
  changes: change
  none: aucun
  accuracy: exactitude
  precision: précision
  recall: rappel
  confusion: grille par lignes
  best_k: meilleur k
  right: réussites
  question: Q{number}
  note: Renvoi {number}
  see_note: "[renvoi {number} de la grille]"
  unprintable: Numéro {number} de la liste

key:
  read_aloud: À lire à voix haute
  answers: Réponses
  working: Calculs
  working_note: >-
    Les cases grisées sont les voisins. Dans les votes, chaque voisin est suivi de sa distance et de
    son étiquette.
  shaded_note: Les cases grisées sont les voisins.
  pictures: >-
    Des traits relient chaque nouveau cas à ses voisins. Hors du contour en pointillés, personne ne
    vote.
  figures: Question {label}, pour chaque version
  nearest_only: Seuls les exemples les plus proches figurent ici.
  new_point: "{point} {at}"
  prepared: "{point} est mesuré depuis {at}."
  for_question: Question {label}
  see_grid: La réponse de chaque fiche est dans la grille de correction.
  written: Réponses rédigées
  sample: "Exemple de réponse :"
  accept: "Acceptez :"
  extras: Activités en plus et approfondissement
  early_finisher: Activité en plus {number}.
  challenge: Approfondissement.
  map: Carte de toutes les réponses
  grid: Grille de correction
  grid_note: Trouvez la ligne grâce au nom ou à la version de la fiche.
  grid_details: >-
    Une colonne au nom d’un exemple donne la distance à celui-ci, et k est le nombre de voisins. Sous
    une réponse figurent ses voisins ou sa distance. « B/F » est une égalité : acceptez l’un, l’autre
    ou les deux.
  shared: Réponses communes à toutes les fiches
  maps: Carte de toutes les réponses, pour chaque version
  version: Version {number}, code {code}

show:
  glance: En bref
  goal: Objectif
  time: Durée
  minutes: "{minutes} minutes"
  minutes_and_ages: "{minutes} minutes ; âge : {ages} ans"
  preparation: Préparation
  technology: Équipement
  independence: Autonomie
  copies: Copies
  materials: Matériel
  background: L’idée en une minute
  before: Avant la sonnerie
  write_board: Recopiez au tableau le texte ci-dessous.
  key_on_desk: Gardez le corrigé sur votre bureau, face cachée.
  board: À écrire au tableau
  script: À dire pour commencer
  schedule: Minute par minute
  when: Minutes
  teacher: Vous
  students: Les élèves
  what_if: Si le cas se présente
  tie_rule: La règle des égalités, telle qu’elle figure sur la fiche.
  discussion: Questions à poser
  early_finishers: Pour les plus rapides
  early_note: >-
    Donnez ces activités à l’oral, à faire sur une feuille à part. Le corrigé propose des réponses.
  support_and_challenge: Soutien et approfondissement
  support: Soutien.
  challenge: Approfondissement.
  notes: Notes pour l’enseignant de la classe
  differs: "[Cela varie selon la fiche. Dans la version {number} : {value}]"

copies:
  single:
    one: Une fiche par élève. Elle tient sur une page.
    other: "Une fiche par élève. Elle a {count} pages : photocopiez-la recto verso."
  versions: >-
    Imprimez le fichier des fiches recto verso, autant de fois qu’il le faut pour donner une version
    à chaque élève. Il contient {versions}, avec {pages} par version.
  roster: >-
    Imprimez le fichier des fiches une seule fois, recto verso. Il contient les fiches nominatives
    de {students}, dans l’ordre de la liste. Ne photocopiez pas une même fiche pour tous.
  reprint: {one: "Imprimez la fiche une fois.", other: "Imprimez la fiche une fois, recto verso."}
  n_versions: {one: "{n} version", other: "{n} versions"}
  n_pages: {one: "une page", other: "{count} pages"}
  n_students: {one: "{n} élève", other: "{n} élèves"}
  make: Faites les copies comme indiqué ci-dessus.

class:
  heading: Les fiches ont des nombres différents
  hand_out_single: Distribuez les fiches.
  hand_out_versions: >-
    Distribuez les fiches dans l’ordre, pour que deux élèves côte à côte aient des versions
    différentes.
  hand_out_roster: >-
    Distribuez les fiches par nom. Un élève qui n’est pas sur la liste peut prendre celle d’un
    absent et y écrire son nom.
  differ: >-
    Toutes les versions ont les mêmes questions, mais leurs propres nombres : un élève ne doit pas
    s’attendre aux mêmes résultats que son voisin de table.
  no_read_out: >-
    Ne lisez pas à voix haute les réponses de la grille de correction. Quand la fiche donne un
    total, il permet aux élèves de vérifier leurs calculs.
  grid: >-
    Pour vérifier la réponse d’un élève, cherchez la ligne de sa fiche dans la grille qui ouvre le
    corrigé.
  own_rounding: >-
    Certaines fiches demandent plus de décimales que d’autres ou que le tableau. Chaque élève suit sa
    propre fiche, tout comme sa ligne de la grille.
  write_names: >-
    Certains noms n’ont pas pu être imprimés. Écrivez-les à la main d’après la liste : {sheets}.
  write_name: le numéro {number} de la liste a la version {version}

edition:
  heading: Qui reçoit quelle fiche
  large_print: gros caractères
  support: fiche de soutien
  challenge: fiche d’approfondissement
  lead: "{edition} :"
  holder: "{name} (version {number})"
  everyone: toutes les fiches de ce fichier
  same_key: >-
    Toutes numérotent les questions comme la fiche standard et se corrigent avec le même corrigé.
    Aucune n’indique de quel type elle est.
  support_note: >-
    La fiche de soutien ne comporte que {support_questions} ; les réponses sont les mêmes.
  support_rows: Ses tableaux n’ont que les exemples {support_rows}.
  support_marks: Elle est notée sur {marks}.
  support_script: Ces élèves sautent tout ce que le déroulé demande d’autre.
  labels: "Étiquettes des fiches en {language} : {pairs}."

score:
  percent: "{value} %"
  of_none: 0/0 (non défini)
  truth: Vraie étiquette
  answer: Le programme dit
  says: Le programme dit « {label} »
  k_axis: Voisins (k)
  accuracy_axis: Exactitude (%)
  plot: Courbe de l’exactitude en fonction du nombre de voisins, k.
  empty_plot: Repère vide pour la courbe de l’exactitude en fonction du nombre de voisins, k.
