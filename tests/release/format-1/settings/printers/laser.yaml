format: 1
offset: 1.5,-0.75
flip: short
paper: letter
margin: 5
