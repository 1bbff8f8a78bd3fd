# What deckkit itself prints, in Portuguese, as written in Brazil. Model-written, with no native review.

# Sheets
sheet-front: Folha {sheet} de {sheets}, frentes
sheet-back: Folha {sheet} de {sheets}, versos
sheet-both: Folha {sheet} de {sheets}, frentes e versos
sheet-gutterfold: Dobre na linha tracejada, cole e recorte
sheet-booklet: Livreto de regras
sheet-ruler: 50 mm em tamanho real
sheet-fold: Dobre nas marcas pontilhadas, encaixe em ordem e grampeie

# Web site
site-advice: "Cada kit é um só PDF: uma primeira folha com as instruções e depois tudo o que há para imprimir. Escolha o papel que a sua impressora usa."
site-whole: O jogo completo
site-colour: Em cores
site-ink-saver: Economia de tinta
site-cards: As cartas
site-games: Mais jogos
site-size: "{n, number} MB"

# Cards
pick: Escolha {n}
pick-order: A do fundo é lida primeiro

# Counts
players-range: "{least} a {most} jogadores"
players-exact: "{n, plural, one {# jogador} other {# jogadores}}"
players-open: "{least} ou mais jogadores"
expansion: Uma expansão
count-cards: "{n, plural, one {# carta} other {# cartas}}"
count-white: "{n, plural, one {# carta branca} other {# cartas brancas}}"
count-black: "{n, plural, one {# carta preta} other {# cartas pretas}}"
count-playing: "{n, plural, one {# carta de baralho} other {# cartas de baralho}}"
count-jokers: "{n, plural, one {# curinga} other {# curingas}}"
count-king: "{n, plural, one {# carta Rei} other {# cartas Rei}}"
count-peasant: "{n, plural, one {# carta Camponês} other {# cartas Camponês}}"
count-ideas: "{n, plural, one {# carta Ideias para o Rei} other {# cartas Ideias para o Rei}}"
count-rules: "{n, plural, one {# carta de regras} other {# cartas de regras}}"
count-rules-two-sided: "{n, plural, one {# carta de regras frente e verso} other {# cartas de regras frente e verso}}"

# Booklet
booklet-title: Regras do jogo
booklet-contents: Índice
booklet-notes: Regras da casa
booklet-translators: Tradução de {names}

# Box
box-number: Caixa {box} de {boxes}
box-contents: Conteúdo
box-booklet: 1 livreto de regras
box-cut: Cortar
box-crease: Vincar e dobrar
box-glue: Colar (em branco)
box-ticks: "Cada dobra fica entre duas marcas tracejadas: ligue-as com uma régua. Corte rente às linhas, por dentro."
box-spacer: Dobre em U a tira em branco e ponha-a atrás das cartas como calço.
box-steps: |
  Imprima em papel-cartão de 250 a 300 g/m², em tamanho real.
  Vinque as linhas tracejadas; depois corte as contínuas e as duas fendas da tampa.
  Faça todas as dobras com o lado impresso para fora.
  Cole a aba longa em branco por dentro da parede oposta.
  Dobre as abas pequenas de baixo, depois a branca, e cole a base sobre ela.
  Guarde as cartas, dobre as abas de cima e encaixe a tampa.

# Two-piece box
box-tray: Fundo
box-lid: Tampa
box-dividers: Divisórias
box-piece: Folha {sheet} de {sheets}
box-tray-steps: |
  Imprima em papel-cartão de 300 g/m² ou mais, em tamanho real.
  Vinque as linhas tracejadas; depois corte as contínuas.
  Faça todas as dobras com o lado impresso para fora.
  Cole cada aba em branco por dentro da parede ou base vizinha.
  Apoie as cartas no lado maior, com uma divisória antes de cada tipo, e ponha a tampa.

# The kit's cover
kit-title: Imprima e jogue
kit-cover: Esta página
kit-cards: Cartas
kit-backs: Versos das cartas
kit-box: Caixa
kit-need: Você vai precisar de
kit-sheets: "{n, plural, one {# folha} other {# folhas}}"
kit-plain: Papel comum
kit-light-card: Cartolina, 200 g/m²
kit-card: Papel-cartão, 250–300 g/m²
kit-sleeves: "{n, plural, one {# protetor de carta} other {# protetores de carta}}"
kit-knife: Estilete e régua de metal
kit-glue: Cola
kit-stapler: Grampeador
kit-print: O que imprimir
kit-pages: "Páginas: {pages}"
kit-same-sheets: As mesmas folhas
kit-one-side: Só frente
kit-both-sides: Frente e verso
kit-flip-long: Virar na borda longa
kit-flip-short: Virar na borda curta
kit-actual-size: Imprima em {paper} em tamanho real (100%), sem “ajustar à página”.
kit-steps: Como montar
kit-step-print: Imprima primeiro uma folha e confira a régua.
kit-step-fold: Dobre cada folha de cartas e cole-a.
kit-step-cut: Recorte as cartas pelas marcas.
kit-step-booklet: Recorte, encaixe, dobre e grampeie o livreto.
kit-step-score: Vinque as dobras da caixa e recorte-a.
kit-step-glue: Dobre e cole a caixa, e guarde tudo nela.
