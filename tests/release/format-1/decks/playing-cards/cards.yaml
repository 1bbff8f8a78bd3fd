# templates/playing.svg.j2 draws each card from its suit and rank.
- id: spades-a
  suit: spades
  rank: A
- id: spades-2
  suit: spades
  rank: 2
- id: spades-3
  suit: spades
  rank: 3
- id: spades-4
  suit: spades
  rank: 4
- id: spades-5
  suit: spades
  rank: 5
- id: spades-6
  suit: spades
  rank: 6
- id: spades-7
  suit: spades
  rank: 7
- id: spades-8
  suit: spades
  rank: 8
- id: spades-9
  suit: spades
  rank: 9
- id: spades-10
  suit: spades
  rank: 10
- id: spades-j
  suit: spades
  rank: J
- id: spades-q
  suit: spades
  rank: Q
- id: spades-k
  suit: spades
  rank: K

- id: hearts-a
  suit: hearts
  rank: A
- id: hearts-2
  suit: hearts
  rank: 2
- id: hearts-3
  suit: hearts
  rank: 3
- id: hearts-4
  suit: hearts
  rank: 4
- id: hearts-5
  suit: hearts
  rank: 5
- id: hearts-6
  suit: hearts
  rank: 6
- id: hearts-7
  suit: hearts
  rank: 7
- id: hearts-8
  suit: hearts
  rank: 8
- id: hearts-9
  suit: hearts
  rank: 9
- id: hearts-10
  suit: hearts
  rank: 10
- id: hearts-j
  suit: hearts
  rank: J
- id: hearts-q
  suit: hearts
  rank: Q
- id: hearts-k
  suit: hearts
  rank: K

- id: clubs-a
  suit: clubs
  rank: A
- id: clubs-2
  suit: clubs
  rank: 2
- id: clubs-3
  suit: clubs
  rank: 3
- id: clubs-4
  suit: clubs
  rank: 4
- id: clubs-5
  suit: clubs
  rank: 5
- id: clubs-6
  suit: clubs
  rank: 6
- id: clubs-7
  suit: clubs
  rank: 7
- id: clubs-8
  suit: clubs
  rank: 8
- id: clubs-9
  suit: clubs
  rank: 9
- id: clubs-10
  suit: clubs
  rank: 10
- id: clubs-j
  suit: clubs
  rank: J
- id: clubs-q
  suit: clubs
  rank: Q
- id: clubs-k
  suit: clubs
  rank: K

- id: diamonds-a
  suit: diamonds
  rank: A
- id: diamonds-2
  suit: diamonds
  rank: 2
- id: diamonds-3
  suit: diamonds
  rank: 3
- id: diamonds-4
  suit: diamonds
  rank: 4
- id: diamonds-5
  suit: diamonds
  rank: 5
- id: diamonds-6
  suit: diamonds
  rank: 6
- id: diamonds-7
  suit: diamonds
  rank: 7
- id: diamonds-8
  suit: diamonds
  rank: 8
- id: diamonds-9
  suit: diamonds
  rank: 9
- id: diamonds-10
  suit: diamonds
  rank: 10
- id: diamonds-j
  suit: diamonds
  rank: J
- id: diamonds-q
  suit: diamonds
  rank: Q
- id: diamonds-k
  suit: diamonds
  rank: K

- id: joker-red
  template: joker
  color: red
- id: joker-black
  template: joker
  color: black
