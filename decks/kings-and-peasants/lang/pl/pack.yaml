# Model-written, with no native review.
format: 1
language: pl
deck: kings-and-peasants
source-title: Kings & Peasants
title: Królowie i Chłopi
cards:
  king:
    source:
      text: Make one decree, to bind every game to come. After the deal, take the Peasant’s 2 highest cards and give back any 2.
      title: King
    text: Wydaj jeden dekret na wszystkie dalsze partie. Po rozdaniu weź od Chłopa 2 najstarsze karty i oddaj mu 2 dowolne.
    title: Król
  peasant:
    source:
      text: Shuffle and deal. Give the King your 2 highest cards, and be grateful for any 2. Then lead the first round.
      title: Peasant
    text: Potasuj i rozdaj. Oddaj Królowi 2 najstarsze karty i podziękuj za 2 byle jakie. Potem wyjdź w pierwszej rundzie.
    title: Chłop
  ideas:
    source:
      title: Ideas for the King
    title: Pomysły dla Króla
  rules-1:
    source:
      text: |
        **Aim.** Be first to empty your hand.
        **Ranks** rise 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A, 2. Suits do not count.
        **Deal** equal hands, without Jokers. Set any spare cards aside. Play clockwise.
        **Lead** 1, 2 or 3 cards of one rank.
        **Follow** with as many of a higher rank, or pass and sit out the round.
        **Runs.** If your play makes three ranks in a row, you may call a run: now only the next rank will do.
        **A 2** wins the round at once. Otherwise the last player left in wins, and may first go on beating their own play.
      title: Playing a Round
    text: |
      **Cel.** Pozbądź się kart przed innymi.
      **Starszeństwo** rośnie: 3, 4, 5, 6, 7, 8, 9, 10, W, D, K, A, 2. Kolor się nie liczy.
      **Rozdaj** po równo, bez jokerów. Resztę odłóż. Gra toczy się w lewo.
      **Wyjdź** 1, 2 lub 3 kartami tej samej wartości.
      **Przebij** tą samą liczbą kart wyższej wartości albo spasuj do końca rundy.
      **Sekwens.** Kładziesz trzecią kolejną wartość? Możesz ogłosić sekwens: odtąd bije się tylko o oczko wyżej.
      **Dwójka** od razu wygrywa rundę. Inaczej wygrywa ten, kto zostanie sam; może jeszcze przebijać własne karty.
    title: Przebieg rundy
  rules-2:
    source:
      text: |
        **The next round** is led by the winner or, if they are out of cards, by their left neighbour.
        **The first game** is led by whoever holds the 3 of clubs or, if it was set aside, by the first to put down a 3.
        **Ranking.** First out of cards is King. Last is Peasant.
        **Decree.** The new King makes one rule, of play or of manners. Decrees pile up, and bind even their makers.
        **Later games.** The Peasant shuffles, deals and, after the tribute, leads.
        **Tribute.** The Peasant gives the King their 2 highest cards, and gets any 2 back. With 4 or more players, second-last and second do the same with 1 card.
      title: Crown & Tribute
    text: |
      **Nową rundę** zaczyna zwycięzca, a gdy nie ma już kart – jego sąsiad z lewej.
      **Pierwszą partię** zaczyna ten, kto ma trójkę trefl, a gdy ją odłożono – kto pierwszy wyłoży trójkę.
      **Stany.** Kto pierwszy pozbędzie się kart, zostaje Królem. Ostatni – Chłopem.
      **Dekret.** Nowy Król stanowi jedno prawo o grze lub obyczajach. Dekrety się sumują i wiążą też swoich autorów.
      **Dalsze partie.** Chłop tasuje, rozdaje, a po daninie wychodzi.
      **Danina.** Chłop daje Królowi 2 najstarsze karty i dostaje 2 dowolne. Od 4 graczy przedostatni i drugi wymieniają tak po 1 karcie.
    title: Korona i danina
strings:
  index-j:
    source: J
    text: W
  index-q:
    source: Q
    text: D
  index-k:
    source: K
    text: K
  index-a:
    source: A
    text: A
  index-joker:
    source: Joker
    text: Joker
  house-hearts:
    source: Hearts, of the rose
    text: Kier, ród róży
  arms-hearts:
    source: Gules, a lion rampant Or armed and langued azure.
    text: W polu czerwonym lew wspięty złoty z orężem i językiem błękitnymi.
  house-spades:
    source: Spades, of the lily
    text: Pik, ród lilii
  arms-spades:
    source: Sable, a falcon close argent belled Or.
    text: W polu czarnym sokół srebrny o złożonych skrzydłach, z dzwonkami złotymi.
  house-diamonds:
    source: Diamonds, of the pomegranate
    text: Karo, ród granatu
  arms-diamonds:
    source: Or, a wyvern gules.
    text: W polu złotym wiwerna czerwona.
  house-clubs:
    source: Clubs, of the oak
    text: Trefl, ród dębu
  arms-clubs:
    source: Vert, a stag springing argent attired Or.
    text: W polu zielonym jeleń srebrny w skoku, z porożem złotym.
  decrees-of-play:
    source: Of play
    text: O grze
  decree-tide:
    source: '**The Turning Tide.** An 8 turns the direction of play round.'
    text: '**W tył zwrot.** Ósemka odwraca kierunek.'
  decree-stocks:
    source: '**The Stocks.** A 7 makes the next player miss a turn.'
    text: '**Dyby.** Po siódemce następny gracz traci kolejkę.'
  decree-headsman:
    source: '**The Headsman.** A 10 wins the round at once, as a 2 does.'
    text: '**Kat.** Dziesiątka od razu wygrywa rundę, jak dwójka.'
  decree-full-court:
    source: '**Full Court.** Four of a kind may be played.'
    text: '**Kareta.** Wolno zagrać cztery karty tej samej wartości.'
  decree-joust:
    source: '**The Joust.** An equal rank may follow, except in a run.'
    text: '**Turniej.** Wolno położyć tę samą wartość, byle nie w sekwensie.'
  decree-taxes:
    source: '**Heavy Taxes.** Every tribute is one card more.'
    text: '**Pańszczyzna.** Każda danina rośnie o jedną kartę.'
  decrees-of-manners:
    source: Of manners
    text: O obyczajach
  decree-cupbearer:
    source: '**The Cupbearer.** The Peasant keeps every cup filled.'
    text: '**Podczaszy.** Chłop wszystkim dolewa.'
  decree-royal-we:
    source: '**The Royal We.** The King says “we”. Nobody says “I”.'
    text: '**My, Król.** Król mówi o sobie „my”. Nikt nie mówi „ja”.'
  decree-lament:
    source: '**The Lament.** Whoever passes must sigh and blame the harvest.'
    text: '**Lament.** Kto pasuje, wzdycha i narzeka na nieurodzaj.'
  decree-homage:
    source: '**Homage.** Thank the King for beating your cards.'
    text: '**Hołd.** Gdy Król cię przebije, podziękuj.'
  motto:
    source: Fortune’s wheel turns every game
    text: Fortuna kołem się toczy
  blurb:
    source: Be first to empty your hand, take the crown and make the law. Be last, and pay for it. Learnt in two minutes; resented for years.
    text: Pozbądź się kart przed innymi, a włożysz koronę i ustanowisz prawo. Ostatni płaci. Nauka na dwie minuty, uraza na lata.
  colophon:
    source: An unofficial edition, with original text and art. With its Jokers, it is also a standard pack of 54.
    text: Wydanie nieoficjalne, z własnymi tekstami i ilustracjami. Z jokerami to także zwykła talia 54 kart.
