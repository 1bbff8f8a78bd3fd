# What deckkit itself prints, in Polish. Model-written, with no native review.

# Sheets
sheet-front: Arkusz {sheet} z {sheets}, awersy
sheet-back: Arkusz {sheet} z {sheets}, rewersy
sheet-both: Arkusz {sheet} z {sheets}, awersy i rewersy
sheet-gutterfold: Złóż wzdłuż linii przerywanej, sklej, potem wytnij
sheet-booklet: Instrukcja
sheet-ruler: 50 mm w skali 1:1
sheet-fold: Złóż przy kropkach, ułóż według numerów stron, zszyj

# Web site
site-advice: "Każdy zestaw to jeden plik PDF: pierwszy arkusz z instrukcją, a po nim wszystko, co trzeba wydrukować. Wybierz papier pasujący do twojej drukarki."
site-whole: Cała gra
site-colour: Pełny kolor
site-ink-saver: Mniej tuszu
site-cards: Karty
site-games: Więcej gier
site-size: "{n, number} MB"

# Cards
pick: Wybierz {n}
pick-order: Najpierw karta ze spodu

# Counts
players-range: "{least}–{most} graczy"
players-exact: "{n, plural, one {# gracz} few {# graczy} many {# graczy} other {# gracza}}"
players-open: "{least} lub więcej graczy"
expansion: Dodatek
count-cards: "{n, plural, one {# karta} few {# karty} many {# kart} other {# karty}}"
count-white: "{n, plural, one {# Biała Karta} few {# Białe Karty} many {# Białych Kart} other {# Białej Karty}}"
count-black: "{n, plural, one {# Czarna Karta} few {# Czarne Karty} many {# Czarnych Kart} other {# Czarnej Karty}}"
count-playing: "{n, plural, one {# karta do gry} few {# karty do gry} many {# kart do gry} other {# karty do gry}}"
count-jokers: "{n, plural, one {# joker} few {# jokery} many {# jokerów} other {# jokera}}"
count-king: "{n, plural, one {# karta Króla} few {# karty Króla} many {# kart Króla} other {# karty Króla}}"
count-peasant: "{n, plural, one {# karta Chłopa} few {# karty Chłopa} many {# kart Chłopa} other {# karty Chłopa}}"
count-ideas: "{n, plural, one {# karta Pomysłów dla Króla} few {# karty Pomysłów dla Króla} many {# kart Pomysłów dla Króla} other {# karty Pomysłów dla Króla}}"
count-rules: "{n, plural, one {# karta zasad} few {# karty zasad} many {# kart zasad} other {# karty zasad}}"
count-rules-two-sided: "{n, plural, one {# dwustronna karta zasad} few {# dwustronne karty zasad} many {# dwustronnych kart zasad} other {# dwustronnej karty zasad}}"

# Booklet
booklet-title: Zasady gry
booklet-contents: Spis treści
booklet-notes: Zasady domowe
booklet-translators: "Tłumaczenie: {names}"

# Box
box-number: Pudełko {box} z {boxes}
box-contents: W pudełku
box-booklet: 1 instrukcja
box-cut: Wytnij
box-crease: Natłocz i zegnij
box-glue: Klej (pola bez nadruku)
box-ticks: "Każde zgięcie biegnie między dwiema przerywanymi kreskami: połącz je linijką. Tnij tuż przy liniach, od środka."
box-spacer: Pusty pasek złóż w rynienkę i wstaw za karty jako wypełnienie.
box-steps: |
  Wydrukuj na kartonie 250–300 g/m², w skali 1:1.
  Natłocz linie przerywane, potem tnij wzdłuż ciągłych i zrób dwa nacięcia w wieczku.
  Zegnij karton na liniach przerywanych, nadrukiem na zewnątrz.
  Długą pustą zakładkę przyklej od środka do przeciwległej ścianki.
  Złóż małe dolne klapki, potem pustą, i przyklej do niej dno.
  Włóż karty, złóż górne klapki i wsuń wieczko.

# Two-piece box
box-tray: Spód
box-lid: Wieko
box-dividers: Przekładki
box-piece: Arkusz {sheet} z {sheets}
box-tray-steps: |
  Wydrukuj na kartonie co najmniej 300 g/m², w skali 1:1.
  Natłocz linie przerywane, potem tnij wzdłuż ciągłych.
  Zegnij karton na liniach przerywanych, nadrukiem na zewnątrz.
  Każdą pustą zakładkę przyklej od środka do sąsiedniej ścianki lub dna.
  Ustaw karty na dłuższym boku, z przekładką przed każdym rodzajem, i nałóż wieko.

# The kit's cover
kit-title: Wydrukuj i graj
kit-cover: Ta strona
kit-cards: Karty
kit-backs: Rewersy kart
kit-box: Pudełko
kit-need: Co przygotować
kit-sheets: "{n, plural, one {# arkusz} few {# arkusze} many {# arkuszy} other {# arkusza}}"
kit-plain: Zwykły papier
kit-light-card: Cienki karton 200 g/m²
kit-card: Karton 250–300 g/m²
kit-sleeves: "{n, plural, one {# koszulka} few {# koszulki} many {# koszulek} other {# koszulki}} na karty"
kit-knife: Nożyk i metalowa linijka
kit-glue: Klej
kit-stapler: Zszywacz
kit-print: Co wydrukować
kit-pages: "Strony: {pages}"
kit-same-sheets: Te same arkusze
kit-one-side: Jednostronnie
kit-both-sides: Dwustronnie
kit-flip-long: Obrót wzdłuż długiej krawędzi
kit-flip-short: Obrót wzdłuż krótkiej krawędzi
kit-actual-size: Drukuj na papierze {paper} w skali 100%, bez dopasowania do strony.
kit-steps: Jak zrobić grę
kit-step-print: Wydrukuj jeden arkusz i sprawdź podziałkę.
kit-step-fold: Złóż i sklej każdy arkusz z kartami.
kit-step-cut: Wytnij karty według znaczników.
kit-step-booklet: Wytnij, ułóż, złóż i zszyj instrukcję.
kit-step-score: Natłocz zgięcia i wytnij pudełko.
kit-step-glue: Złóż i sklej pudełko, włóż karty.
