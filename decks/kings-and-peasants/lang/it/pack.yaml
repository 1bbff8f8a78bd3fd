# Model-written, with no native review.
format: 1
language: it
deck: kings-and-peasants
source-title: Kings & Peasants
title: Re e Contadini
cards:
  king:
    source:
      text: Make one decree, to bind every game to come. After the deal, take the Peasant’s 2 highest cards and give back any 2.
      title: King
    text: Emana un decreto per le partite a venire. Dopo la distribuzione, prendi al Contadino le 2 carte più alte e rendine 2 a piacere.
    title: Re
  peasant:
    source:
      text: Shuffle and deal. Give the King your 2 highest cards, and be grateful for any 2. Then lead the first round.
      title: Peasant
    text: Mescola e distribuisci. Cedi al Re le tue 2 carte più alte, ricevine 2 qualsiasi e ringrazia. Poi apri il primo giro.
    title: Contadino
  ideas:
    source:
      title: Ideas for the King
    title: Idee per il Re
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
      **Scopo.** Finire le carte per primi.
      **Valori**, dal più basso: 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A, 2. I semi non contano.
      **Distribuisci** in parti uguali, senza Jolly; il resto è fuori. Si va in senso orario.
      **Apri** con 1, 2 o 3 carte di pari valore.
      **Rispondi** con altrettante di un valore più alto, o passa ed esci dal giro.
      **Scala.** Se giochi il terzo valore di fila, puoi chiamare scala: da lì in poi vale solo il successivo.
      **Un 2** vince subito il giro. Altrimenti vince l’ultimo rimasto, che prima può continuare a superarsi da solo.
    title: Come si gioca
    back:
      card: rules-2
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
      **Il giro dopo** lo apre chi ha vinto o, se non ha più carte, chi siede alla sua sinistra.
      **La prima partita** la apre chi ha il 3 di fiori o, se è fuori, il primo che cala un 3.
      **Ranghi.** Il primo a finire le carte è Re, l’ultimo è Contadino.
      **Decreto.** Il nuovo Re detta una regola, di gioco o di etichetta. I decreti si sommano e vincolano anche chi li ha emanati.
      **Partite successive.** Il Contadino mescola, distribuisce e, dopo il tributo, apre.
      **Tributo.** Il Contadino dà al Re le sue 2 carte più alte e ne riceve 2 qualsiasi. Da 4 giocatori in su, penultimo e secondo fanno lo stesso con 1 carta.
    title: Corona e tributo
strings:
  index-j:
    source: J
    text: J
  index-q:
    source: Q
    text: Q
  index-k:
    source: K
    text: K
  index-a:
    source: A
    text: A
  index-joker:
    source: Joker
    text: Jolly
  house-hearts:
    source: Hearts, of the rose
    text: Cuori, casata della rosa
  arms-hearts:
    source: Gules, a lion rampant Or armed and langued azure.
    text: Di rosso, al leone d’oro, armato e lampassato d’azzurro.
  house-spades:
    source: Spades, of the lily
    text: Picche, casata del giglio
  arms-spades:
    source: Sable, a falcon close argent belled Or.
    text: Di nero, al falcone fermo d’argento, sonagliato d’oro.
  house-diamonds:
    source: Diamonds, of the pomegranate
    text: Quadri, casata del melograno
  arms-diamonds:
    source: Or, a wyvern gules.
    text: D’oro, alla viverna di rosso.
  house-clubs:
    source: Clubs, of the oak
    text: Fiori, casata della quercia
  arms-clubs:
    source: Vert, a stag springing argent attired Or.
    text: Di verde, al cervo saliente d’argento, ramoso d’oro.
  decrees-of-play:
    source: Of play
    text: Di gioco
  decree-tide:
    source: '**The Turning Tide.** An 8 turns the direction of play round.'
    text: '**Il riflusso.** Un 8 inverte il senso di gioco.'
  decree-stocks:
    source: '**The Stocks.** A 7 makes the next player miss a turn.'
    text: '**La gogna.** Un 7 fa saltare il turno a chi segue.'
  decree-headsman:
    source: '**The Headsman.** A 10 wins the round at once, as a 2 does.'
    text: '**Il boia.** Un 10 vince subito il giro, come un 2.'
  decree-full-court:
    source: '**Full Court.** Four of a kind may be played.'
    text: '**Corte al completo.** Si può calare anche un poker.'
  decree-joust:
    source: '**The Joust.** An equal rank may follow, except in a run.'
    text: '**La giostra.** Si può rispondere con lo stesso valore, tranne in scala.'
  decree-taxes:
    source: '**Heavy Taxes.** Every tribute is one card more.'
    text: '**La gabella.** Ogni tributo sale di una carta.'
  decrees-of-manners:
    source: Of manners
    text: Di etichetta
  decree-cupbearer:
    source: '**The Cupbearer.** The Peasant keeps every cup filled.'
    text: '**Il coppiere.** Il Contadino tiene pieni tutti i bicchieri.'
  decree-royal-we:
    source: '**The Royal We.** The King says “we”. Nobody says “I”.'
    text: '**Plurale maiestatis.** Il Re dice «noi». Nessuno dice «io».'
  decree-lament:
    source: '**The Lament.** Whoever passes must sigh and blame the harvest.'
    text: '**Il lamento.** Chi passa sospira e dà la colpa alla grandine.'
  decree-homage:
    source: '**Homage.** Thank the King for beating your cards.'
    text: '**L’omaggio.** Se il Re batte le tue carte, ringrazialo.'
  motto:
    source: Fortune’s wheel turns every game
    text: Oggi sul trono, domani a zappare
  blurb:
    source: Be first to empty your hand, take the crown and make the law. Be last, and pay for it. Learnt in two minutes; resented for years.
    text: 'Un regno in 58 carte: chi finisce per primo detta legge, l’ultimo paga. Due minuti per imparare, anni per perdonare.'
  colophon:
    source: An unofficial edition, with original text and art. With its Jokers, it is also a standard pack of 54.
    text: Edizione non ufficiale, con testi e illustrazioni originali. Con i Jolly è anche un normale mazzo francese da 54 carte.
