# What deckkit itself prints, in Italian. Model-written, with no native review.

# Sheets
sheet-front: Foglio {sheet} di {sheets}, fronte
sheet-back: Foglio {sheet} di {sheets}, retro
sheet-both: Foglio {sheet} di {sheets}, fronte e retro
sheet-gutterfold: Piega lungo il tratteggio e incolla, poi ritaglia
sheet-booklet: Regolamento
sheet-ruler: 50 mm a grandezza reale
sheet-fold: Piega ai segni punteggiati, inserisci in ordine di pagina, spilla

# Web site
site-advice: "Ogni kit è un solo PDF: un primo foglio con le istruzioni, poi tutto ciò che serve stampare. Scegli il formato di carta della tua stampante."
site-whole: Il gioco completo
site-colour: A colori
site-ink-saver: Meno inchiostro
site-cards: Le carte
site-games: Altri giochi
site-size: "{n, number} MB"

# Cards
pick: Giocane {n}
pick-order: Si legge prima la carta in fondo

# Counts
players-range: "{least}–{most} giocatori"
players-exact: "{n, plural, one {# giocatore} other {# giocatori}}"
players-open: "{least} o più giocatori"
expansion: Espansione
count-cards: "{n, plural, one {# carta} other {# carte}}"
count-white: "{n, plural, one {# carta Bianca} other {# carte Bianche}}"
count-black: "{n, plural, one {# carta Nera} other {# carte Nere}}"
count-playing: "{n, plural, one {# carta da gioco} other {# carte da gioco}}"
count-jokers: "{n, plural, one {# Jolly} other {# Jolly}}"
count-king: "{n, plural, one {# carta Re} other {# carte Re}}"
count-peasant: "{n, plural, one {# carta Contadino} other {# carte Contadino}}"
count-ideas: "{n, plural, one {# carta Idee per il Re} other {# carte Idee per il Re}}"
count-rules: "{n, plural, one {# carta Regole} other {# carte Regole}}"
count-rules-two-sided: "{n, plural, one {# carta Regole fronte-retro} other {# carte Regole fronte-retro}}"

# Booklet
booklet-title: Regole del gioco
booklet-contents: Indice
booklet-notes: Regole della casa
booklet-translators: Traduzione di {names}

# Box
box-number: Scatola {box} di {boxes}
box-contents: Contenuto
box-booklet: 1 regolamento
box-cut: Taglia
box-crease: Incidi e piega
box-glue: Incolla (parti in bianco)
box-ticks: "Ogni piega corre tra due tacche tratteggiate: uniscile con un righello. Taglia appena dentro le linee."
box-spacer: Piega a U la striscia bianca e mettila dietro le carte come distanziatore.
box-steps: |
  Stampa su cartoncino da 250–300 g/m², a grandezza reale.
  Incidi le linee tratteggiate, poi taglia quelle continue e le due fessure del coperchio.
  Fai tutte le pieghe lasciando la stampa all’esterno.
  Incolla la linguetta lunga bianca all’interno della parete opposta.
  Ripiega le alette del fondo, poi il lembo bianco, e incollaci sopra la base.
  Inserisci le carte, ripiega le alette superiori e infila il coperchio.

# Two-piece box
box-tray: Fondo
box-lid: Coperchio
box-dividers: Divisori
box-piece: Foglio {sheet} di {sheets}
box-tray-steps: |
  Stampa su cartoncino da almeno 300 g/m², a grandezza reale.
  Incidi le linee tratteggiate, poi taglia quelle continue.
  Fai tutte le pieghe lasciando la stampa all’esterno.
  Incolla ogni linguetta bianca all’interno della parete o della base vicina.
  Disponi le carte sul lato lungo, con un divisorio davanti a ogni tipo, e metti il coperchio.

# The kit's cover
kit-title: Stampa e gioca
kit-cover: Questa pagina
kit-cards: Carte
kit-backs: Dorsi delle carte
kit-box: Scatola
kit-need: Che cosa serve
kit-sheets: "{n, plural, one {# foglio} other {# fogli}}"
kit-plain: Carta comune
kit-light-card: Cartoncino da 200 g/m²
kit-card: Cartoncino da 250–300 g/m²
kit-sleeves: "{n, plural, one {# bustina protettiva} other {# bustine protettive}}"
kit-knife: Taglierino e righello di metallo
kit-glue: Colla
kit-stapler: Cucitrice
kit-print: Che cosa stampare
kit-pages: "Pagine: {pages}"
kit-same-sheets: Gli stessi fogli
kit-one-side: Solo fronte
kit-both-sides: Fronte e retro
kit-flip-long: Gira sul lato lungo
kit-flip-short: Gira sul lato corto
kit-actual-size: Stampa su {paper} a grandezza reale (100%), senza adattare alla pagina.
kit-steps: Come si fa
kit-step-print: Stampa prima un foglio e controlla il righello.
kit-step-fold: Piega e incolla ogni foglio di carte.
kit-step-cut: Ritaglia le carte seguendo i segni.
kit-step-booklet: Ritaglia, ordina, piega e spilla il regolamento.
kit-step-score: Incidi le pieghe, poi ritaglia la scatola.
kit-step-glue: Piega e incolla la scatola, poi riempila.
