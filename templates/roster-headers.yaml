# The words by which a class list is understood, separated by commas.
# Letter case, accents, spaces and punctuation do not matter.

# Column headers. A header also matches with one of the `owners` before or after it ("Student
# ID", "Nom de l'élève"). Of several id or section columns, the one listed first here is used.
columns:
  name: >-
    name, names, full name, full names, display name, sortable name, legal name, last first,
    lastname firstname, first and last name, last and first name, student, students, pupil, pupils,
    learner, learners, child, children, participant, participants,
    nombre, nombres, nombre completo, nombre y apellido, nombre y apellidos, apellido y nombre,
    apellidos y nombre, apellidos y nombres, alumno, alumna, alumno/a, alumnos, estudiante,
    estudiantes,
    nom, noms, nom complet, nom prénom, prénom nom, nom et prénom, élève, élèves, étudiant,
    étudiants,
    namen, vollständiger name, name vorname, vor- und nachname, schüler, schülerin, schüler/in,
    schüler/innen, schülername
  first: >-
    first, first name, first names, given, given name, given names, forename, forenames, fname,
    legal first name, nombre de pila, primer nombre, prénom, prénoms, vorname, vornamen
  last: >-
    last, last name, last names, surname, surnames, family name, lname, legal last name,
    legal surname, apellido, apellidos, primer apellido, apellido 1, apellido paterno,
    nom de famille, nachname, familienname
  second_last: segundo apellido, apellido 2, apellido materno
  id: >-
    id, student number, student num, student no, student nr, student#, pupil number, id number,
    id no, id#, sis user id, sis id, sourced id, local id, user id, identifier, admission number,
    upn, matrícula, número de id, nia, identifiant, numéro d'identification, numéro étudiant,
    matricule, ine, id-nummer, schülernummer, matrikelnummer
  section: >-
    section, sections, section name, period, class period, per, block, class, class name, group,
    groups, group name, homeroom, form, tutor group, sección, periodo, clase, grupo, grupos,
    classe, groupe, groupes, klasse, gruppe, gruppen, kurs
  role: role, roles, user type, status, enrollment status, rol, rôle, rolle
  large_print: large print, large type, large font, big print, letra grande, gros caractères, großdruck
  tier: tier, sheet tier, worksheet tier
  language: language, lang, sheet language, worksheet language, idioma, langue, sprache
  # Not used, but they mark a row as the header and are never taken for names.
  other: >-
    no, nr, num, number, #, email, email address, username, grade, score, mark, notes, gender,
    middle, middle name, preferred name, nickname, teacher, correo, correo electrónico, nota,
    courriel, adresse de courriel, note, e-mail-adresse

owners: >-
  student, student's, students, pupil, pupil's, learner, child, child's, of student, of pupil,
  del alumno, del estudiante, de l'élève, élève, de l'étudiant, schüler, des schülers

# What the cells of a large-print or tier column may say.
"yes": yes, y, x, true, 1, ✓, ✔, ☑, large, large print, sí, verdadero, oui, vrai, ja, wahr
"no": no, n, false, 0, ☐, standard, regular, falso, non, faux, nein, falsch
support: support, apoyo, soutien
challenge: challenge, desafío, reto, défi
standard: standard, regular, core, estándar
blank: none, n/a

# Roles and statuses of people who get no sheet.
not_students: >-
  teacher, non-editing teacher, editingteacher, co-teacher, instructor, ta, teaching assistant,
  aide, staff, administrator, admin, manager, designer, observer, proctor, parent, guardian,
  relative, tobedeleted, dropped, withdrawn, inactive, profesor, profesora, docente, enseignant,
  enseignante, professeur, lehrer, lehrerin, lehrkraft

placeholders: test student, estudiante de prueba, étudiant test, testteilnehmer

# A "name" made of only these words and numbers is a title or a summary, such as "Class average".
labels: >-
  total, totals, subtotal, sum, count, average, averages, avg, mean, median, minimum, maximum,
  highest, lowest, overall, points, possible, out, of, date, due, end, page, report, score, grade,
  class, period, section, group, block, room, year, list, roster, register, attendance, students,
  pupils, kids, names, number, my, the, all,
  promedio, media, puntos, fecha, lista, de, clase, grupo, periodo, alumnos, estudiantes,
  moyenne, liste, des, la, classe, groupe, élèves,
  summe, gesamt, durchschnitt, mittelwert, punkte, datum, klasse, gruppe, klassenliste

# A "name" that starts with one of these words is a note about the list.
openers: >-
  total, totals, average, period, roster, printed, exported, generated, created, updated,
  downloaded, teacher

# Above a typed list, a line that starts with one of these words is its title.
titles: mr, mrs, ms, miss, mx, dr, prof, mme, frau, herr, class, grade, section, clase, classe, klasse
