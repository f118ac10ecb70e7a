# Sizes in points (72 to the inch).
margin: 38
body: 10.2
small: 9
dense: 8.3
plot_text: 8
title: 19
heading: 12.5
leading: 1.27       # line height, as a multiple of the type size
gap: 5              # between paragraphs
question_gap: 7
indent: 21          # room for a question number
writing_line: 20    # 7 mm
handwriting: 8.5    # the width of one handwritten character
fill_in_row: 21
cell_padding: 2.2
small_figure: 122
medium_figure: 172
large_figure: 290
