# What the words in a table of measurements mean. Case and anything in brackets do not matter.

# Headers that suggest the column of labels, best first.
label: [label, species, variety, class, category, type, kind, target, group, result, especie,
  clase, espèce, classe, art, klasse, sorte]

# Headers that name a row, alone or as the last word ("leaf number").
id: [id, name, number, "no", nr, "#", code, index, row, sample, specimen, nombre, nom, nummer]

# A label that stands for "not recorded".
missing: [na, n/a, "#n/a", nan, "null", "?"]

# A label or id that marks a row of sums, not a measured thing.
summary: [total, totals, subtotal, grand total, sum, average, averages, avg, mean, median]
