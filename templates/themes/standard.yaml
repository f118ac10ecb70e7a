# Sizes in points (72 to the inch).
margin: 38
header: 17.1        # room for the name and code on later pages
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
added_lines: 0      # for each written answer, on top of its own
handwriting: 8.5    # the width of one handwritten character
fill_in_row: 21
blank_cell: 0       # its least width, as a multiple of a worked cell's in its row
cell_padding: 2.2
small_figure: 122
medium_figure: 172
large_figure: 290
