# What deckkit itself prints, in German. Model-written, with no native review.

# Sheets
sheet-front: Bogen {sheet} von {sheets}, Vorderseiten
sheet-back: Bogen {sheet} von {sheets}, Rückseiten
sheet-both: Bogen {sheet} von {sheets}, Vorder- und Rückseiten
sheet-gutterfold: An der Strichlinie falten, kleben, dann schneiden
sheet-booklet: Regelheft
sheet-ruler: 50 mm in Originalgröße
sheet-fold: An den Punktmarken falten, nach Seiten ineinanderlegen, heften

# Web site
site-advice: "Jeder Bastelsatz ist ein PDF: vorn ein Blatt mit der Anleitung, dann alles, was zu drucken ist. Wähle das Papier, das dein Drucker nimmt."
site-whole: Das ganze Spiel
site-colour: In Farbe
site-ink-saver: Tintensparend
site-cards: Die Karten
site-games: Weitere Spiele
site-size: "{n, number} MB"

# Cards
pick: Wähle {n}
pick-order: Unterste Karte zuerst lesen

# Counts
players-range: "{least}–{most} Spieler"
players-exact: "{n, plural, one {# Spieler} other {# Spieler}}"
players-open: "{least} oder mehr Spieler"
expansion: Eine Erweiterung
count-cards: "{n, plural, one {# Karte} other {# Karten}}"
count-white: "{n, plural, one {# weiße Karte} other {# weiße Karten}}"
count-black: "{n, plural, one {# schwarze Karte} other {# schwarze Karten}}"
count-playing: "{n, plural, one {# Spielkarte} other {# Spielkarten}}"
count-jokers: "{n, plural, one {# Joker} other {# Joker}}"
count-king: "{n, plural, one {# Königskarte} other {# Königskarten}}"
count-peasant: "{n, plural, one {# Bauernkarte} other {# Bauernkarten}}"
count-ideas: "{n, plural, one {# Ideenkarte für den König} other {# Ideenkarten für den König}}"
count-rules: "{n, plural, one {# Regelkarte} other {# Regelkarten}}"
count-rules-two-sided: "{n, plural, one {# doppelseitige Regelkarte} other {# doppelseitige Regelkarten}}"

# Booklet
booklet-title: Spielregeln
booklet-contents: Inhalt
booklet-notes: Hausregeln
booklet-translators: "Übersetzung: {names}"

# Box
box-number: Schachtel {box} von {boxes}
box-contents: Inhalt
box-booklet: 1 Regelheft
box-cut: Schneiden
box-crease: Rillen und falten
box-glue: Kleben (unbedruckt)
box-ticks: "Jeder Falz verläuft zwischen zwei gestrichelten Marken: Verbinde sie mit dem Lineal. Schneide knapp innerhalb der Linien."
box-spacer: Falte den leeren Streifen zu einem U und stelle ihn als Abstandhalter hinter die Karten.
box-steps: |
  Auf Karton mit 250 bis 300 g/m² in Originalgröße drucken.
  Die gestrichelten Linien rillen, dann die durchgezogenen schneiden, auch die zwei Schlitze im Deckel.
  Alle Falze so falten, dass der Druck außen liegt.
  Die lange leere Lasche innen an die letzte Wand kleben.
  Die kleinen Bodenlaschen einklappen, dann die leere; den Boden daraufkleben.
  Karten einlegen, die oberen Laschen einklappen und den Deckel einstecken.

# Two-piece box
box-tray: Unterteil
box-lid: Deckel
box-dividers: Trenner
box-piece: Bogen {sheet} von {sheets}
box-tray-steps: |
  Auf Karton ab 300 g/m² in Originalgröße drucken.
  Die gestrichelten Linien rillen, dann die durchgezogenen schneiden.
  Alle Falze so falten, dass der Druck außen liegt.
  Jede leere Lasche innen an die Wand oder den Boden daneben kleben.
  Karten auf die lange Kante stellen, vor jede Sorte einen Trenner, und den Deckel aufsetzen.

# The kit's cover
kit-title: Drucken und spielen
kit-cover: Diese Seite
kit-cards: Karten
kit-backs: Kartenrückseiten
kit-box: Schachtel
kit-need: Du brauchst
kit-sheets: "{n, plural, one {# Bogen} other {# Bogen}}"
kit-plain: Normalpapier
kit-light-card: Leichter Karton, 200 g/m²
kit-card: Karton, 250–300 g/m²
kit-sleeves: "{n, plural, one {# Kartenhülle} other {# Kartenhüllen}}"
kit-knife: Cutter und Stahllineal
kit-glue: Klebstoff
kit-stapler: Hefter
kit-print: Was zu drucken ist
kit-pages: "Seiten: {pages}"
kit-same-sheets: Dieselben Bogen
kit-one-side: Einseitig
kit-both-sides: Beidseitig
kit-flip-long: An der langen Kante wenden
kit-flip-short: An der kurzen Kante wenden
kit-actual-size: Drucke auf {paper} in Originalgröße (100 %), nicht mit „An Seite anpassen“.
kit-steps: So wird’s gemacht
kit-step-print: Drucke erst einen Bogen und prüfe das Lineal.
kit-step-fold: Falte jeden Kartenbogen und klebe ihn zusammen.
kit-step-cut: Schneide die Karten an den Marken aus.
kit-step-booklet: Regelheft schneiden, ineinanderlegen, falten und heften.
kit-step-score: Rille die Falze der Schachtel und schneide sie aus.
kit-step-glue: Falte, klebe und fülle die Schachtel.
