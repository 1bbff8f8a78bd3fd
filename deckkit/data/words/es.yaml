# What deckkit itself prints, in Spanish. Model-written, with no native review.

# Sheets
sheet-front: Hoja {sheet} de {sheets}, anversos
sheet-back: Hoja {sheet} de {sheets}, reversos
sheet-both: Hoja {sheet} de {sheets}, anversos y reversos
sheet-gutterfold: Dobla por la línea discontinua, pega y recorta
sheet-booklet: Reglamento
sheet-ruler: 50 mm a tamaño real
sheet-fold: Dobla por las marcas de puntos, encaja en orden y grapa

# Web site
site-advice: "Cada kit es un solo PDF: una primera hoja con las instrucciones y después todo lo que hay que imprimir. Elige el papel que use tu impresora."
site-whole: El juego completo
site-colour: A todo color
site-ink-saver: Ahorro de tinta
site-cards: Las cartas
site-games: Más juegos
site-size: "{n, number} MB"

# Cards
pick: Elige {n}
pick-order: La de abajo se lee primero

# Counts
players-range: "{least}–{most} jugadores"
players-exact: "{n, plural, one {# jugador} other {# jugadores}}"
players-open: "{least} o más jugadores"
expansion: Una expansión
count-cards: "{n, plural, one {# carta} other {# cartas}}"
count-white: "{n, plural, one {# carta blanca} other {# cartas blancas}}"
count-black: "{n, plural, one {# carta negra} other {# cartas negras}}"
count-playing: "{n, plural, one {# naipe} other {# naipes}}"
count-jokers: "{n, plural, one {# comodín} other {# comodines}}"
count-king: "{n, plural, one {# carta de Rey} other {# cartas de Rey}}"
count-peasant: "{n, plural, one {# carta de Campesino} other {# cartas de Campesino}}"
count-ideas: "{n, plural, one {# carta de Ideas para el Rey} other {# cartas de Ideas para el Rey}}"
count-rules: "{n, plural, one {# carta de reglas} other {# cartas de reglas}}"
count-rules-two-sided: "{n, plural, one {# carta de reglas a doble cara} other {# cartas de reglas a doble cara}}"

# Booklet
booklet-title: Reglas del juego
booklet-contents: Índice
booklet-notes: Reglas de la casa
booklet-translators: Traducción de {names}

# Box
box-number: Caja {box} de {boxes}
box-contents: Contenido
box-booklet: 1 reglamento
box-cut: Cortar
box-crease: Marcar y doblar
box-glue: Pegar (en blanco)
box-ticks: "Cada pliegue va entre dos marcas discontinuas: únelas con una regla. Corta justo por dentro de las líneas."
box-spacer: Dobla en U la tira en blanco y ponla detrás de las cartas como relleno.
box-steps: |
  Imprime en cartulina de 250 a 300 g/m², a tamaño real.
  Marca las líneas discontinuas; luego corta las continuas y las dos ranuras de la tapa.
  Dobla cada pliegue con la cara impresa hacia fuera.
  Pega la pestaña larga en blanco por dentro de la pared opuesta.
  Dobla las solapas pequeñas de abajo, luego la blanca, y pega la base encima.
  Mete las cartas, dobla las solapas de arriba y encaja la tapa.

# Two-piece box
box-tray: Base
box-lid: Tapa
box-dividers: Separadores
box-piece: Hoja {sheet} de {sheets}
box-tray-steps: |
  Imprime en cartulina de 300 g/m² o más, a tamaño real.
  Marca las líneas discontinuas; luego corta las continuas.
  Dobla cada pliegue con la cara impresa hacia fuera.
  Pega cada pestaña en blanco por dentro de la pared o base contigua.
  Coloca las cartas sobre su lado largo, con un separador ante cada tipo, y pon la tapa.

# The kit's cover
kit-title: Imprime y juega
kit-cover: Esta página
kit-cards: Cartas
kit-backs: Reversos
kit-box: Caja
kit-need: Necesitarás
kit-sheets: "{n, plural, one {# hoja} other {# hojas}}"
kit-plain: Papel normal
kit-light-card: Cartulina fina, 200 g/m²
kit-card: Cartulina, 250–300 g/m²
kit-sleeves: "{n, plural, one {# funda} other {# fundas}}"
kit-knife: Cúter y regla metálica
kit-glue: Pegamento
kit-stapler: Grapadora
kit-print: Qué imprimir
kit-pages: "Páginas: {pages}"
kit-same-sheets: Las mismas hojas
kit-one-side: A una cara
kit-both-sides: A doble cara
kit-flip-long: Voltear por el borde largo
kit-flip-short: Voltear por el borde corto
kit-actual-size: Imprime en {paper} a tamaño real (100 %), sin «ajustar a la página».
kit-steps: Cómo montarlo
kit-step-print: Imprime primero una hoja y comprueba la regla.
kit-step-fold: Dobla cada hoja de cartas y pégala.
kit-step-cut: Recorta las cartas por las marcas.
kit-step-booklet: Recorta, encaja, dobla y grapa el reglamento.
kit-step-score: Marca los pliegues de la caja y recórtala.
kit-step-glue: Dobla y pega la caja, y llénala.
