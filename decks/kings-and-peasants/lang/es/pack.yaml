# Model-written, with no native review.
format: 1
language: es
deck: kings-and-peasants
source-title: Kings & Peasants
title: Reyes y Campesinos
cards:
  king:
    source:
      text: Make one decree, to bind every game to come. After the deal, take the Peasant’s 2 highest cards and give back any 2.
      title: King
    text: Dicta un decreto para todas las partidas venideras. Tras el reparto, toma las 2 cartas más altas del Campesino y dale 2 cualesquiera.
    title: Rey
  peasant:
    source:
      text: Shuffle and deal. Give the King your 2 highest cards, and be grateful for any 2. Then lead the first round.
      title: Peasant
    text: Baraja y reparte. Da al Rey tus 2 cartas más altas y agradece las 2 que te caigan. Luego sal en la primera ronda.
    title: Campesino
  ideas:
    source:
      title: Ideas for the King
    title: Ideas para el Rey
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
      **Objetivo.** Quedarte sin cartas el primero.
      **Valores**, de menor a mayor: 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A, 2. El palo no cuenta.
      **Reparte** por igual, sin comodines, y aparta el resto. Se juega en sentido horario.
      **Sal** con 1, 2 o 3 cartas de igual valor.
      **Sube** con otras tantas de un valor mayor, o pasa y deja la ronda.
      **Escalera.** Si juegas el tercer valor seguido, puedes cantar escalera: ya solo vale el valor siguiente.
      **Un 2** gana la ronda en el acto. Si no, gana el último que quede, que antes puede seguir superando su propia jugada.
    title: Así va una ronda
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
      **En la ronda siguiente** sale el ganador o, si no tiene cartas, el de su izquierda.
      **En la primera partida** sale quien tenga el 3 de tréboles o, si quedó fuera, el primero que ponga un 3.
      **Rangos.** El primero en acabar es Rey; el último, Campesino.
      **Decreto.** El nuevo Rey dicta una regla, de juego o de modales. Los decretos se acumulan y obligan hasta a su autor.
      **Otras partidas.** El Campesino baraja, reparte y, tras el tributo, sale.
      **Tributo.** El Campesino da al Rey sus 2 cartas más altas y recibe 2 cualesquiera. Con 4 o más jugadores, penúltimo y segundo hacen lo mismo con 1 carta.
    title: Corona y tributo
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
    text: Comodín
  house-hearts:
    source: Hearts, of the rose
    text: Corazones, casa de la rosa
  arms-hearts:
    source: Gules, a lion rampant Or armed and langued azure.
    text: De gules, un león rampante de oro, armado y lampasado de azur.
  house-spades:
    source: Spades, of the lily
    text: Picas, casa del lirio
  arms-spades:
    source: Sable, a falcon close argent belled Or.
    text: De sable, un halcón de plata con cascabeles de oro.
  house-diamonds:
    source: Diamonds, of the pomegranate
    text: Diamantes, casa de la granada
  arms-diamonds:
    source: Or, a wyvern gules.
    text: De oro, un guiverno de gules.
  house-clubs:
    source: Clubs, of the oak
    text: Tréboles, casa del roble
  arms-clubs:
    source: Vert, a stag springing argent attired Or.
    text: De sinople, un ciervo saltante de plata, ramado de oro.
  decrees-of-play:
    source: Of play
    text: De juego
  decree-tide:
    source: '**The Turning Tide.** An 8 turns the direction of play round.'
    text: '**Cambio de marea.** Un 8 invierte el sentido del juego.'
  decree-stocks:
    source: '**The Stocks.** A 7 makes the next player miss a turn.'
    text: '**El cepo.** Un 7 deja sin turno al siguiente.'
  decree-headsman:
    source: '**The Headsman.** A 10 wins the round at once, as a 2 does.'
    text: '**El verdugo.** Un 10 gana la ronda en el acto, como un 2.'
  decree-full-court:
    source: '**Full Court.** Four of a kind may be played.'
    text: '**Corte en pleno.** Se pueden jugar cuatro cartas iguales.'
  decree-joust:
    source: '**The Joust.** An equal rank may follow, except in a run.'
    text: '**La justa.** Vale igualar el valor, salvo en escalera.'
  decree-taxes:
    source: '**Heavy Taxes.** Every tribute is one card more.'
    text: '**La alcabala.** Todo tributo sube una carta.'
  decrees-of-manners:
    source: Of manners
    text: De modales
  decree-cupbearer:
    source: '**The Cupbearer.** The Peasant keeps every cup filled.'
    text: '**El copero.** El Campesino mantiene llenas todas las copas.'
  decree-royal-we:
    source: '**The Royal We.** The King says “we”. Nobody says “I”.'
    text: '**Plural mayestático.** El Rey dice «Nos». Nadie dice «yo».'
  decree-lament:
    source: '**The Lament.** Whoever passes must sigh and blame the harvest.'
    text: '**El lamento.** Quien pasa suspira y culpa a la cosecha.'
  decree-homage:
    source: '**Homage.** Thank the King for beating your cards.'
    text: '**Pleitesía.** Si el Rey supera tus cartas, dale las gracias.'
  motto:
    source: Fortune’s wheel turns every game
    text: Hoy al trono, mañana al arado
  blurb:
    source: Be first to empty your hand, take the crown and make the law. Be last, and pay for it. Learnt in two minutes; resented for years.
    text: Acaba el primero, cíñete la corona y dicta la ley. Acaba el último y págalo caro. Se aprende en dos minutos; el rencor dura años.
  colophon:
    source: An unofficial edition, with original text and art. With its Jokers, it is also a standard pack of 54.
    text: Edición no oficial, con textos e ilustraciones originales. Con sus comodines, es también una baraja de póquer de 54 cartas.
