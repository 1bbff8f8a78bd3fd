# What deckkit itself prints, in French. Model-written, with no native review.

# Sheets
sheet-front: Feuille {sheet} sur {sheets}, rectos
sheet-back: Feuille {sheet} sur {sheets}, versos
sheet-both: Feuille {sheet} sur {sheets}, rectos et versos
sheet-gutterfold: Pliez sur les tirets, collez, puis découpez
sheet-booklet: Livret de règles
sheet-ruler: 50 mm en taille réelle
sheet-fold: Pliez aux pointillés, encartez dans l’ordre, agrafez

# Web site
site-advice: "Chaque kit est un seul PDF : une première feuille qui explique quoi faire, puis tout ce qu’il faut imprimer. Choisissez le papier de votre imprimante."
site-whole: Le jeu complet
site-colour: En couleurs
site-ink-saver: Économie d’encre
site-cards: Les cartes
site-games: D’autres jeux
site-size: "{n, number} Mo"

# Cards
pick: Jouez-en {n}
pick-order: Celle du dessous se lit d’abord

# Counts
players-range: "{least} à {most} joueurs"
players-exact: "{n, plural, one {# joueur} other {# joueurs}}"
players-open: "{least, plural, one {# joueur} other {# joueurs}} ou plus"
expansion: Une extension
count-cards: "{n, plural, one {# carte} other {# cartes}}"
count-white: "{n, plural, one {# carte blanche} other {# cartes blanches}}"
count-black: "{n, plural, one {# carte noire} other {# cartes noires}}"
count-playing: "{n, plural, one {# carte à jouer} other {# cartes à jouer}}"
count-jokers: "{n, plural, one {# joker} other {# jokers}}"
count-king: "{n, plural, one {# carte Roi} other {# cartes Roi}}"
count-peasant: "{n, plural, one {# carte Paysan} other {# cartes Paysan}}"
count-ideas: "{n, plural, one {# carte Idées pour le Roi} other {# cartes Idées pour le Roi}}"
count-rules: "{n, plural, one {# carte de règles} other {# cartes de règles}}"
count-rules-two-sided: "{n, plural, one {# carte de règles recto verso} other {# cartes de règles recto verso}}"

# Booklet
booklet-title: Règles du jeu
booklet-contents: Sommaire
booklet-notes: Règles maison
booklet-translators: "Traduction : {names}"

# Box
box-number: Boîte {box} sur {boxes}
box-contents: Contenu
box-booklet: 1 livret de règles
box-cut: Couper
box-crease: Rainer et plier
box-glue: Coller (zones vierges)
box-ticks: "Chaque pli va d’un repère en tirets à l’autre : reliez-les à la règle. Coupez juste à l’intérieur des traits."
box-spacer: Pliez la bande vierge en U et placez-la derrière les cartes pour les caler.
box-steps: |
  Imprimez sur carton de 250 à 300 g/m², en taille réelle.
  Rainez les tirets, puis coupez les traits pleins et les deux fentes du couvercle.
  Pliez chaque pli, face imprimée à l’extérieur.
  Collez la longue patte vierge à l’intérieur de la paroi opposée.
  Repliez les petits rabats du bas, puis le rabat vierge, et collez le fond dessus.
  Rangez les cartes, repliez les rabats du haut et fermez le couvercle.

# Two-piece box
box-tray: Fond
box-lid: Couvercle
box-dividers: Intercalaires
box-piece: Feuille {sheet} sur {sheets}
box-tray-steps: |
  Imprimez sur carton de 300 g/m² ou plus, en taille réelle.
  Rainez les tirets, puis coupez les traits pleins.
  Pliez chaque pli, face imprimée à l’extérieur.
  Collez chaque patte vierge à l’intérieur de la paroi ou du fond voisin.
  Rangez les cartes sur leur grand côté, un intercalaire devant chaque sorte, et posez le couvercle.

# The kit's cover
kit-title: À imprimer et à jouer
kit-cover: Cette page
kit-cards: Cartes
kit-backs: Dos des cartes
kit-box: Boîte
kit-need: Il vous faut
kit-sheets: "{n, plural, one {# feuille} other {# feuilles}}"
kit-plain: Papier ordinaire
kit-light-card: Carton léger, 200 g/m²
kit-card: Carton, 250–300 g/m²
kit-sleeves: "{n, plural, one {# protège-carte} other {# protège-cartes}}"
kit-knife: Cutter et règle en métal
kit-glue: Colle
kit-stapler: Agrafeuse
kit-print: Quoi imprimer
kit-pages: "Pages : {pages}"
kit-same-sheets: Les mêmes feuilles
kit-one-side: Recto seul
kit-both-sides: Recto verso
kit-flip-long: Retourner sur le bord long
kit-flip-short: Retourner sur le bord court
kit-actual-size: Imprimez sur {paper} en taille réelle (100 %), sans « ajuster à la page ».
kit-steps: La fabrication
kit-step-print: Imprimez d’abord une feuille et vérifiez la règle.
kit-step-fold: Pliez chaque feuille de cartes et collez-la.
kit-step-cut: Découpez les cartes en suivant les repères.
kit-step-booklet: Découpez, encartez, pliez et agrafez le livret.
kit-step-score: Rainez les plis de la boîte, puis découpez-la.
kit-step-glue: Pliez et collez la boîte, puis remplissez-la.
