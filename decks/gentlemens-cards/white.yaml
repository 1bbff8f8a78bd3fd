- id: chair
  text: A suspiciously warm chair.
  keyword: chair
- id: gout
  text: Gout.
  keyword: gout
- id: mother
  text: Mother.
  keyword: mother
- id: politeness
  text: Weaponised politeness.
  keyword: politeness
- id: buttocks
  text: Both buttocks.
  keyword: buttocks
- id: widow
  text: The wrong widow.
  keyword: widow
- id: gravy
  text: Gravy, by the pint.
  keyword: gravy
- id: banana
  text: Eye contact during a banana.
  keyword: banana
- id: spite
  text: Dying, out of spite.
  keyword: spite
- id: handshake
  text: A firm handshake in lieu of a childhood.
  keyword: handshake
- id: nuns
  text: Eleven furious nuns.
  keyword: nuns
- id: feeling
  text: Having a feeling.
  keyword: feeling
- id: bishop
  text: The bishop’s safe word.
  keyword: bishop
- id: hearse
  text: Waving at someone who was waving at the hearse.
  keyword: hearse
- id: chin
  text: An heir with no chin.
  keyword: chin
- id: trousers
  text: Trousers, at last.
  keyword: trousers
- id: drainage
  text: Marrying for drainage.
  keyword: drainage
- id: treason
  text: Light treason.
  keyword: treason
- id: fart
  text: A fart of real authority.
  keyword: fart
- id: family
  text: Father’s other family.
  keyword: family
- id: door
  text: Being outwitted by a door.
  keyword: door
- id: thigh
  text: One enormous thigh.
  keyword: thigh
- id: trifle
  text: Sobbing into a trifle.
  keyword: trifle
- id: museum
  text: Stealing a country and calling it a museum.
  keyword: museum
- id: horse
  text: A horse that knows too much.
  keyword: horse
- id: bagpipes
  text: Unsolicited bagpipes.
  keyword: bagpipes
- id: cousins
  text: Cousins.
  keyword: cousins
- id: alley
  text: Thanking the barber and crying in the alley.
  keyword: alley
- id: arsenic
  text: Just a splash of arsenic.
  keyword: arsenic
- id: nipple
  text: The nipple of a retired judge.
  keyword: nipple
- id: servants
  text: Getting the servants to do it.
  keyword: servants
- id: spectacles
  text: Forty years of the wrong spectacles.
  keyword: spectacles
- id: ham
  text: Pocket ham.
  keyword: ham
- id: executioner
  text: Saying “you too” to the executioner.
  keyword: executioner
- id: orgy
  text: An orgy with a seating plan.
  keyword: orgy
- id: dog
  text: Whatever the dog has in its mouth.
  keyword: dog
- id: belgium
  text: Belgium.
  keyword: Belgium
- id: soup
  text: A moustache that smells of another man’s soup.
  keyword: soup
- id: lunch
  text: Faking one’s death to get out of lunch.
  keyword: lunch
- id: colonel
  text: Full-frontal Colonel.
  keyword: Colonel
- id: teeth
  text: Somebody else’s teeth.
  keyword: teeth
- id: lighthouse
  text: Two lighthouse keepers and one blanket.
  keyword: lighthouse
- id: poor
  text: The poor, from a distance.
  keyword: poor
- id: wedding
  text: A second, smaller wedding.
  keyword: wedding
- id: mummy
  text: Calling the judge “Mummy”.
  keyword: Mummy
- id: leeches
  text: Leeches, and plenty of them.
  keyword: leeches
- id: applause
  text: Premature applause.
  keyword: applause
- id: flush
  text: The flush that only makes the water rise.
  keyword: flush
- id: baby
  text: An ugly baby, passed round for comment.
  keyword: baby
- id: passion
  text: Nine seconds of passion.
  keyword: passion
- id: toddler
  text: Bribing a toddler.
  keyword: toddler
- id: knuckledusters
  text: Grandmother’s knuckledusters.
  keyword: knuckledusters
- id: cheese
  text: Cheese that has started to move.
  keyword: cheese
- id: dignity
  text: Falling downstairs with dignity.
  keyword: dignity
- id: duel
  text: A duel between two very poor shots.
  keyword: duel
- id: money
  text: The smell of money.
  keyword: money
- id: gardener
  text: Taking the gardener by surprise.
  keyword: gardener
- id: apology
  text: An apology that makes it much worse.
  keyword: apology
- id: thrusting
  text: Thrusting.
  keyword: thrusting
- id: dodo
  text: The last dodo, in a white wine sauce.
  keyword: dodo
- id: direction
  text: Saying goodbye, then walking in the same direction.
  keyword: direction
- id: ghost
  text: A ghost who only haunts the lavatory.
  keyword: ghost
- id: stupidity
  text: Inherited stupidity.
  keyword: stupidity
- id: socks
  text: Naked but for the socks.
  keyword: socks
- id: swan
  text: A swan with nothing left to lose.
  keyword: swan
- id: bowl
  text: Drinking the finger bowl and asking for the recipe.
  keyword: bowl
- id: bedrooms
  text: Separate bedrooms.
  keyword: bedrooms
- id: rash
  text: The rash that is going round the Cabinet.
  keyword: rash
- id: tree
  text: Hiding behind a very thin tree.
  keyword: tree
- id: cough
  text: A wet cough from inside the wardrobe.
  keyword: cough
- id: poetry
  text: Poetry, at gunpoint.
  keyword: poetry
- id: glove
  text: Slowly removing one glove.
  keyword: glove
- id: twin
  text: The twin we don’t discuss.
  keyword: twin
- id: gin
  text: Breakfast gin.
  keyword: gin
- id: cricket
  text: Pretending to understand cricket.
  keyword: cricket
- id: uncle
  text: An unexploded uncle.
  keyword: uncle
- id: bunting
  text: Six miles of bunting and no explanation.
  keyword: bunting
- id: corset
  text: Loosening the corset and injuring a bystander.
  keyword: corset
- id: sausage
  text: A sausage of unknown parentage.
  keyword: sausage
- id: conspiracy
  text: Being left out of the conspiracy.
  keyword: conspiracy
- id: grief
  text: Tax-deductible grief.
  keyword: grief
- id: archduke
  text: The Archduke’s little problem.
  keyword: Archduke
- id: stomach
  text: Holding in one’s stomach since 1887.
  keyword: stomach
- id: taxidermy
  text: Beginner’s taxidermy.
  keyword: taxidermy
- id: child
  text: Lying to a child, for sport.
  keyword: child
- id: eel
  text: An eel where no eel should be.
  keyword: eel
- id: moistness
  text: Moistness.
  keyword: moistness
- id: midwife
  text: Tipping the midwife to put it back.
  keyword: midwife
- id: audacity
  text: The audacity.
  keyword: audacity
- id: orphan
  text: Racing an orphan to the lifeboat.
  keyword: orphan
- id: wig
  text: A wig making its own way home.
  keyword: wig
- id: exorcism
  text: Clapping on the wrong beat at an exorcism.
  keyword: exorcism
- id: tongue
  text: Too much tongue.
  keyword: tongue
- id: god
  text: A strongly worded letter to God.
  keyword: God
- id: kneeling
  text: The noise one now makes when kneeling.
  keyword: kneeling
- id: custard
  text: Custard, under pressure.
  keyword: custard
- id: name
  text: Introducing one’s wife by the wrong name.
  keyword: name
- id: butler
  text: A butler who has seen it all and drawn diagrams.
  keyword: butler
- id: fainting
  text: Recreational fainting.
  keyword: fainting
- id: messenger
  text: Shooting the messenger, then the gamekeeper, then a cow.
  keyword: messenger
- id: scissors
  text: The good scissors.
  keyword: scissors
- id: ankle
  text: An ankle, in broad daylight.
  keyword: ankle
- id: due
  text: Asking a stout gentleman when it is due.
  keyword: due
- id: pigeon
  text: A pigeon of independent means.
  keyword: pigeon
- id: scurvy
  text: Scurvy, but fashionably.
  keyword: scurvy
- id: ambassador
  text: Licking the Ambassador.
  keyword: Ambassador
- id: loose
  text: Grandfather, loose again.
  keyword: loose
- id: war
  text: A small war, somewhere warm.
  keyword: war
- id: umbrella
  text: Going back for one’s umbrella after storming out.
  keyword: umbrella
- id: marmalade
  text: Emergency marmalade.
  keyword: marmalade
- id: dowager
  text: The dowager’s tattoo.
  keyword: dowager
- id: spaniel
  text: Blaming the spaniel.
  keyword: spaniel
- id: piano
  text: A piano, arriving from above.
  keyword: piano
- id: indigestion
  text: Love, or possibly indigestion.
  keyword: indigestion
- id: buried
  text: Being buried alive and not wanting to make a fuss.
  keyword: buried
- id: crumpet
  text: Forbidden crumpet.
  keyword: crumpet
- id: work
  text: An honest day’s work.
  keyword: work
- id: bathwater
  text: Two inches of tepid bathwater, shared.
  keyword: bathwater
- id: jumble
  text: Finding one’s own gift at the jumble sale.
  keyword: jumble
- id: walrus
  text: A walrus in the prime of life.
  keyword: walrus
- id: elbows
  text: Elbows.
  keyword: elbows
- id: bereaved
  text: Winking at the bereaved.
  keyword: bereaved
- id: stain
  text: The stain shaped like Portugal.
  keyword: stain
- id: boat
  text: Running away to sea and missing the boat.
  keyword: boat
- id: speech
  text: A speech by the bride’s first husband.
  keyword: speech
- id: spanking
  text: Medicinal spanking.
  keyword: spanking
- id: evidence
  text: Eating the evidence, with mustard.
  keyword: evidence
- id: monocle
  text: A monocle for each eye.
  keyword: monocle
- id: neighbours
  text: The neighbours, thriving.
  keyword: neighbours
- id: armour
  text: Getting stuck in a suit of armour and needing the loo.
  keyword: armour
- id: nanny
  text: Nanny’s left hook.
  keyword: nanny
- id: confidence
  text: Unearned confidence.
  keyword: confidence
- id: kiss
  text: A long, damp kiss from a relative.
  keyword: kiss
- id: daughters
  text: Fourteen identical daughters.
  keyword: daughters
- id: ballroom
  text: Crawling across the ballroom, undetected.
  keyword: ballroom
- id: tapeworm
  text: The tapeworm, whose name is Gerald.
  keyword: tapeworm
- id: yodelling
  text: Yodelling at the crucial moment.
  keyword: yodelling
- id: coffin
  text: A coffin that is slightly too short.
  keyword: coffin
- id: cowardice
  text: Plain, old-fashioned cowardice.
  keyword: cowardice
- id: duchess
  text: Mistaking the Duchess for a sofa.
  keyword: Duchess
- id: butter
  text: An alarming quantity of butter.
  keyword: butter
- id: diary
  text: Reading her diary and correcting the spelling.
  keyword: diary
- id: village
  text: The village idiot’s less gifted brother.
  keyword: village
- id: chafing
  text: Chafing.
  keyword: chafing
- id: parrot
  text: A parrot that does both voices.
  keyword: parrot
- id: silence
  text: Proposing to fill a silence.
  keyword: silence
- id: food
  text: Beige food.
  keyword: food
- id: admiral
  text: The Admiral, fully inflated.
  keyword: Admiral
- id: years
  text: Nodding along for three years.
  keyword: years
- id: cannon
  text: A cannon, for indoor use.
  keyword: cannon
- id: drawer
  text: Sniffing it and putting it back in the drawer.
  keyword: drawer
- id: prunes
  text: Prunes, and their consequences.
  keyword: prunes
- id: goat
  text: Losing an argument to a goat.
  keyword: goat
- id: navy
  text: A very close friend from the Navy.
  keyword: Navy
- id: vicar
  text: The vicar’s enormous organ.
  keyword: vicar
- id: mourning
  text: Competitive mourning.
  keyword: mourning
- id: sturdy
  text: Being described as “sturdy”.
  keyword: sturdy
- id: haunted
  text: A haunted bidet.
  keyword: haunted
- id: library
  text: Setting fire to the library to avoid a conversation.
  keyword: library
- id: lard
  text: Lard.
  keyword: lard
- id: kidney
  text: The one good kidney.
  keyword: kidney
- id: crown
  text: Trying on the crown while nobody is looking.
  keyword: crown
- id: hug
  text: A hug, God forbid.
  keyword: hug
- id: oysters
  text: Twelve oysters, one of them evil.
  keyword: oysters
- id: birth
  text: Sending the boy away to school at birth.
  keyword: birth
- id: alibi
  text: An alibi with musical numbers.
  keyword: alibi
- id: breathing
  text: Heavy breathing.
  keyword: breathing
- id: peasants
  text: The peasants, approaching with torches.
  keyword: peasants
- id: hamster
  text: Sitting on something that used to be a hamster.
  keyword: hamster
- id: portrait
  text: A portrait that is cruelly accurate.
  keyword: portrait
- id: hanging
  text: Hanging, followed by light refreshments.
  keyword: hanging
- id: childbirth
  text: Explaining childbirth to a mother of nine.
  keyword: childbirth
- id: toe
  text: A toe in the teapot.
  keyword: toe
- id: children
  text: Other people’s children.
  keyword: children
- id: wasps
  text: Dancing like a man full of wasps.
  keyword: wasps
- id: instructor
  text: The wife’s fencing instructor.
  keyword: instructor
- id: octopus
  text: An octopus with wandering hands.
  keyword: octopus
- id: frenchmen
  text: Unsupervised Frenchmen.
  keyword: Frenchmen
- id: nine
  text: Peaking at the age of nine.
  keyword: nine
- id: pie
  text: A pie best left unquestioned.
  keyword: pie
- id: curse
  text: The family curse, and the family ears.
  keyword: curse
- id: corpse
  text: Wearing the same dress as the corpse.
  keyword: corpse
- id: ointment
  text: Ointment.
  keyword: ointment
- id: tantrum
  text: A tantrum in Latin.
  keyword: tantrum
- id: appendage
  text: Saluting with the wrong appendage.
  keyword: appendage
- id: honeymoon
  text: The honeymoon, with Mother.
  keyword: honeymoon
- id: tuba
  text: Quietly being sick in a tuba.
  keyword: tuba
- id: cannibalism
  text: Mild cannibalism.
  keyword: cannibalism
- id: doctor
  text: A doctor calling the other doctors in to look.
  keyword: doctor
- id: giggles
  text: Getting the giggles at the inquest.
  keyword: giggles
- id: haemorrhoids
  text: Seven generations of haemorrhoids.
  keyword: haemorrhoids
- id: otter
  text: An otter, freshly oiled.
  keyword: otter
- id: bill
  text: The bill.
  keyword: bill
- id: tobacco
  text: Stepping out for tobacco and returning in nineteen years.
  keyword: tobacco
- id: nudist
  text: A nudist carrying a cactus.
  keyword: nudist
- id: foreplay
  text: Foreplay, by correspondence.
  keyword: foreplay
- id: meant
  text: Laughing first and asking what it meant later.
  keyword: meant
- id: major
  text: The Major’s privates.
  keyword: Major
- id: eyebrow
  text: A single, continuous eyebrow.
  keyword: eyebrow
- id: sensible
  text: Putting the baby down somewhere sensible and forgetting where.
  keyword: sensible
- id: democracy
  text: Democracy, in moderation.
  keyword: democracy
- id: curate
  text: Wrestling a curate for the last potato.
  keyword: curate
- id: mattress
  text: A mattress with a past.
  keyword: mattress
- id: towel
  text: Not enough towel.
  keyword: towel
- id: sign
  text: Being the reason for the sign.
  keyword: sign
- id: hiccups
  text: The hiccups, on one’s deathbed.
  keyword: hiccups
- id: badger
  text: A badger in the marital bed.
  keyword: badger
- id: groin
  text: Groin trouble.
  keyword: groin
- id: accountant
  text: Hunting the accountant for a change.
  keyword: accountant
- id: opera
  text: Three hours of amateur opera.
  keyword: opera
- id: erection
  text: An erection in the Gothic style.
  keyword: erection
- id: ashes
  text: Dropping the ashes and topping them up from the fireplace.
  keyword: ashes
- id: cabbage
  text: Cabbage, remembered at midnight.
  keyword: cabbage
- id: king
  text: The King’s spare leg.
  keyword: King
- id: hostage
  text: Flirting like a hostage.
  keyword: hostage
- id: rumour
  text: A rumour one started oneself.
  keyword: rumour
- id: kipper
  text: Slapping a stranger with a kipper.
  keyword: kipper
- id: husbands
  text: Decorative husbands.
  keyword: husbands
- id: smell
  text: The smell in the east wing.
  keyword: smell
- id: party
  text: Climbing out of the window of one’s own party.
  keyword: party
- id: tortoise
  text: A tortoise that has outlived four masters and wants a fifth.
  keyword: tortoise
- id: dribbling
  text: Dribbling.
  keyword: dribbling
- id: crime
  text: Confessing to the wrong crime.
  keyword: crime
- id: pudding
  text: A pudding that fights back.
  keyword: pudding
- id: chamber
  text: The chamber pot, at capacity.
  keyword: chamber
- id: charades
  text: Finally snapping during charades.
  keyword: charades
- id: inheritance
  text: An inheritance consisting entirely of owls.
  keyword: inheritance
- id: underwear
  text: Sensible underwear.
  keyword: underwear
- id: hello
  text: Being caught rehearsing a casual hello.
  keyword: hello
- id: priest
  text: A priest saying “Good Lord” in the confessional.
  keyword: priest
- id: blackmail
  text: Blackmail, beautifully handwritten.
  keyword: blackmail
- id: pony
  text: Mounting the wrong end of the pony.
  keyword: pony
- id: hole
  text: The hole.
  keyword: hole
- id: cucumber
  text: A cucumber of championship standard.
  keyword: cucumber
- id: peru
  text: Fleeing to Peru.
  keyword: Peru
- id: lover
  text: Grandmother’s lover, Raoul.
  keyword: lover
- id: die
  text: Waiting for someone to die.
  keyword: die
- id: avalanche
  text: An avalanche of unpaid tailors.
  keyword: avalanche
- id: whimpering
  text: Whimpering.
  keyword: whimpering
- id: beard
  text: Growing a beard instead of a personality.
  keyword: beard
- id: trombone
  text: A trombone in the night.
  keyword: trombone
- id: fig
  text: The fig leaf, a size too large.
  keyword: fig
- id: rug
  text: Kicking it under the rug.
  keyword: rug
- id: affair
  text: An affair so dull that nobody will gossip about it.
  keyword: affair
- id: milk
  text: Room-temperature milk.
  keyword: milk
- id: sea
  text: Declaring war on the sea.
  keyword: sea
- id: surgeon
  text: A surgeon who is having a go.
  keyword: surgeon
- id: lust
  text: Lust, Tuesdays and Fridays.
  keyword: lust
- id: seance
  text: Spelling out something filthy at the séance.
  keyword: séance
- id: plumber
  text: The plumber’s sharp intake of breath.
  keyword: plumber
- id: pea
  text: One pea, served with ceremony.
  keyword: pea
- id: enemies
  text: Outliving one’s enemies by twenty minutes.
  keyword: enemies
- id: llama
  text: A llama with a seat in Parliament.
  keyword: llama
- id: effort
  text: Visible effort.
  keyword: effort
- id: mantelpiece
  text: Leaning on a mantelpiece that isn’t there.
  keyword: mantelpiece
- id: bastard
  text: The bastard, home for Christmas.
  keyword: bastard
- id: knees
  text: Knees like two angry turnips.
  keyword: knees
- id: hermit
  text: Keeping a hermit for tax purposes.
  keyword: hermit
- id: sneeze
  text: A sneeze with a full mouth.
  keyword: sneeze
- id: tights
  text: Ceremonial tights.
  keyword: tights
- id: louder
  text: Telling the story again, but louder.
  keyword: louder
- id: cellar
  text: The cellar, and those who live there.
  keyword: cellar
- id: bear
  text: A bear, acting on instructions.
  keyword: bear
- id: adultery
  text: Adultery, with a packed lunch.
  keyword: adultery
- id: babies
  text: Discovering at forty where babies come from.
  keyword: babies
- id: enema
  text: An enema for the road.
  keyword: enema
- id: choir
  text: The choir, drunk.
  keyword: choir
- id: harpsichord
  text: Pushing a harpsichord off a cliff.
  keyword: harpsichord
- id: limp
  text: A limp that keeps changing legs.
  keyword: limp
- id: vengeance
  text: Vengeance, and then a nap.
  keyword: vengeance
- id: trot
  text: Holding the door for someone much too far away, who must now trot.
  keyword: trot
- id: moaning
  text: The wrong sort of moaning.
  keyword: moaning
- id: ferret
  text: A ferret up each trouser leg.
  keyword: ferret
- id: opium
  text: Socially acceptable opium.
  keyword: opium
- id: father
  text: Becoming one’s father.
  keyword: father
- id: balloon
  text: A balloon leaving with the only man who can fly it.
  keyword: balloon
- id: tweed
  text: Tweed, next to the skin.
  keyword: tweed
- id: upholstery
  text: Fondling the upholstery.
  keyword: upholstery
- id: nephew
  text: The nephew who does magic tricks.
  keyword: nephew
- id: ransom
  text: A ransom the family considers a bit steep.
  keyword: ransom
- id: flossing
  text: Public flossing.
  keyword: flossing
- id: convent
  text: Sleepwalking into the convent, again.
  keyword: convent
- id: egg
  text: An egg, produced from nowhere.
  keyword: egg
- id: bride
  text: The bride, accelerating.
  keyword: bride
- id: shield
  text: Using a guest as a human shield.
  keyword: shield
- id: dandruff
  text: Dandruff of biblical proportions.
  keyword: dandruff
- id: sermon
  text: A sermon clearly aimed at one person.
  keyword: sermon
- id: seduction
  text: Putting one’s back out during the seduction.
  keyword: seduction
- id: moat
  text: The moat, in August.
  keyword: moat
- id: lobster
  text: A lobster on a lead.
  keyword: lobster
- id: panic
  text: Panic.
  keyword: panic
- id: borrowed
  text: Returning a borrowed husband in poor condition.
  keyword: borrowed
- id: heiress
  text: An heiress with a promising cough.
  keyword: heiress
- id: trapdoor
  text: The trapdoor.
  keyword: trapdoor
- id: squad
  text: Asking the firing squad if they have come far.
  keyword: squad
- id: boil
  text: A boil with its own pulse.
  keyword: boil
- id: fun
  text: Organised fun.
  keyword: fun
- id: croissant
  text: Pronouncing “croissant” correctly, and losing friends.
  keyword: croissant
- id: cook
  text: The cook’s missing bandage.
  keyword: cook
- id: peacock
  text: A peacock, screaming.
  keyword: peacock
- id: bigamy
  text: Bigamy, through absent-mindedness.
  keyword: bigamy
- id: fruit
  text: Eating the wax fruit and seeing it through.
  keyword: fruit
- id: scotsmen
  text: Four Scotsmen and a gust of wind.
  keyword: Scotsmen
- id: nightcap
  text: A nightcap, then eleven more.
  keyword: nightcap
- id: consequences
  text: The consequences.
  keyword: consequences
- id: armpits
  text: Being carried out by the armpits.
  keyword: armpits
- id: accordion
  text: An accordion falling down a well.
  keyword: accordion
- id: perjury
  text: Perjury, with gestures.
  keyword: perjury
- id: bath
  text: Taking a bath at someone.
  keyword: bath
- id: letter
  text: A love letter addressed “To whom it may concern”.
  keyword: letter
- id: undertaker
  text: The undertaker, looking one up and down.
  keyword: undertaker
- id: curtains
  text: Wiping it on the curtains.
  keyword: curtains
- id: gunpowder
  text: Loose gunpowder.
  keyword: gunpowder
- id: sheep
  text: A sheep with bedroom eyes.
  keyword: sheep
- id: maze
  text: Getting lost in one’s own maze and starting a new life.
  keyword: maze
- id: headmaster
  text: The headmaster’s secret softness.
  keyword: headmaster
- id: jelly
  text: Jelly, trembling with anticipation.
  keyword: jelly
- id: echo
  text: An echo one was not expecting in the lavatory.
  keyword: echo
- id: jog
  text: Paying a man to jog on one’s behalf.
  keyword: jog
- id: bosom
  text: A bosom that enters the room first.
  keyword: bosom
- id: nepotism
  text: Nepotism.
  keyword: nepotism
- id: bridge
  text: Crying at a well-built bridge.
  keyword: bridge
- id: dentist
  text: The dentist’s knee on one’s chest.
  keyword: dentist
- id: picnic
  text: A picnic on a battlefield.
  keyword: picnic
- id: married
  text: Waking up married.
  keyword: married
- id: bandages
  text: Slightly used bandages.
  keyword: bandages
- id: earl
  text: An earl in a puddle.
  keyword: earl
- id: accent
  text: Doing the accent.
  keyword: accent
- id: cat
  text: The cat’s open contempt.
  keyword: cat
- id: harpoon
  text: A harpoon, fired in jest.
  keyword: harpoon
- id: celibacy
  text: Celibacy, not by choice.
  keyword: celibacy
- id: funeral
  text: Overtaking the funeral on a bend.
  keyword: funeral
- id: map
  text: The map, upside down since Calais.
  keyword: map
- id: codpiece
  text: A codpiece full of loose change.
  keyword: codpiece
- id: audibly
  text: Suffering, audibly.
  keyword: audibly
- id: clowns
  text: Thirty clowns, in mourning.
  keyword: clowns
- id: loaded
  text: Checking whether it is loaded.
  keyword: loaded
- id: chaperone
  text: A chaperone who wants to join in.
  keyword: chaperone
- id: plague
  text: The plague, but only a touch.
  keyword: plague
- id: strutting
  text: Strutting.
  keyword: strutting
- id: creditor
  text: Naming the child after a creditor.
  keyword: creditor
- id: ostrich
  text: An ostrich in a confined space.
  keyword: ostrich
- id: sherry
  text: The sherry talking.
  keyword: sherry
- id: brothel
  text: Forgetting why one came into the brothel.
  keyword: brothel
- id: compliment
  text: A compliment from 1894, still treasured.
  keyword: compliment
- id: cake
  text: Ill-gotten cake.
  keyword: cake
- id: viscount
  text: Being bitten by a viscount.
  keyword: viscount
- id: anecdote
  text: The anecdote, now in its second hour.
  keyword: anecdote
- id: thermometer
  text: A thermometer that tastes funny.
  keyword: thermometer
- id: arson
  text: Arson, as a hint.
  keyword: arson
- id: asked
  text: Undressing at the doctor’s when nobody asked.
  keyword: asked
- id: stable
  text: The stable boy, glistening.
  keyword: stable
- id: prenuptial
  text: A prenuptial head start.
  keyword: prenuptial
- id: science
  text: Selling Grandmother to science, slightly early.
  keyword: science
- id: mud
  text: Mud.
  keyword: mud
- id: organ-grinder
  text: An organ-grinder’s monkey, now in management.
  keyword: organ-grinder
- id: bell
  text: The little bell that nobody answers any more.
  keyword: bell
- id: prussian
  text: Marrying the nearest Prussian.
  keyword: Prussian
- id: hat
  text: A hat that ends friendships.
  keyword: hat
- id: tickling
  text: Tickling, between consenting magistrates.
  keyword: tickling
- id: ship
  text: Going down with the ship, in the harbour.
  keyword: ship
- id: damp
  text: The damp.
  keyword: damp
- id: mistress
  text: A mistress who prefers the wife.
  keyword: mistress
- id: key
  text: Swallowing the key.
  keyword: key
- id: furniture
  text: Human furniture.
  keyword: furniture
- id: cherub
  text: A cherub with the face of a bailiff.
  keyword: cherub
- id: rich
  text: Feeding the rich to one another.
  keyword: rich
- id: zip
  text: The zip, and what it caught.
  keyword: zip
- id: sardines
  text: Sardines, in a warm railway carriage.
  keyword: sardines
- id: eulogy
  text: A eulogy that settles a few scores.
  keyword: eulogy
- id: nothing
  text: Being good at nothing, in three languages.
  keyword: nothing
- id: whisper
  text: A whisper that carries.
  keyword: whisper
- id: general
  text: The General’s teddy bear.
  keyword: General
- id: ropes
  text: Gnawing through the ropes.
  keyword: ropes
- id: hysteria
  text: Hysteria, the men’s kind.
  keyword: hysteria
- id: waiter
  text: A waiter who has heard the whole thing.
  keyword: waiter
- id: county
  text: Fathering most of the county.
  keyword: county
- id: lump
  text: The lump.
  keyword: lump
- id: bicycle
  text: A bicycle with no saddle and a cobbled street.
  keyword: bicycle
- id: apocalypse
  text: Overdressing for the apocalypse.
  keyword: apocalypse
- id: porridge
  text: Day-old porridge, sliced.
  keyword: porridge
- id: assassin
  text: An assassin on his first day.
  keyword: assassin
- id: hamstring
  text: Pulling a hamstring while reaching for the port.
  keyword: hamstring
- id: will
  text: The will, read aloud to gasps.
  keyword: will
- id: nudity
  text: Nudity, sudden and total.
  keyword: nudity
- id: mime
  text: A mime who has been asking for it.
  keyword: mime
- id: pork
  text: Smuggling pork into the ballet.
  keyword: pork
- id: footman
  text: The footman’s magnificent calves.
  keyword: footman
- id: moths
  text: Ten thousand moths.
  keyword: moths
- id: lamp
  text: Apologising to a lamp post.
  keyword: lamp
- id: snail
  text: A snail, gaining.
  keyword: snail
- id: flannel
  text: Flannel pyjamas, ripped off in ecstasy.
  keyword: flannel
- id: pole
  text: Reaching the Pole and finding Norwegians.
  keyword: Pole
- id: gap
  text: The gap in the dressing gown.
  keyword: gap
- id: tiger
  text: A tiger that has never done that before.
  keyword: tiger
- id: spoons
  text: Counting the spoons while the guests are still there.
  keyword: spoons
- id: despair
  text: Despair, with a slice of lemon.
  keyword: despair
- id: invoice
  text: An invoice for one’s upbringing.
  keyword: invoice
- id: rhododendrons
  text: Squatting in the rhododendrons.
  keyword: rhododendrons
- id: nurse
  text: The nurse with the cold hands.
  keyword: nurse
- id: belch
  text: A belch that blows out the candles.
  keyword: belch
- id: lie
  text: Doubling down on an obvious lie.
  keyword: lie
- id: witchcraft
  text: Witchcraft, probably.
  keyword: witchcraft
- id: in-laws
  text: The in-laws, indefinitely.
  keyword: in-laws
- id: shovel
  text: A shovel and no questions.
  keyword: shovel
- id: orangery
  text: Being chased through the orangery by one’s own solicitor.
  keyword: orangery
- id: whisking
  text: Vigorous whisking.
  keyword: whisking
- id: hippopotamus
  text: A hippopotamus, bought while drunk.
  keyword: hippopotamus
- id: truth
  text: The truth, unfortunately.
  keyword: truth
- id: goose
  text: Rubbing it with goose fat and hoping.
  keyword: goose
- id: american
  text: An American, explaining.
  keyword: American
- id: earwax
  text: Earwax.
  keyword: earwax
- id: tiddlywinks
  text: Losing the house at tiddlywinks.
  keyword: tiddlywinks
- id: statue
  text: A statue of oneself, generously proportioned.
  keyword: statue
- id: pause
  text: The pause before “Of course I love you”.
  keyword: pause
- id: lookalike
  text: Coming second in a lookalike contest for oneself.
  keyword: lookalike
- id: brandy
  text: Brandy, applied externally.
  keyword: brandy
- id: ventriloquist
  text: A ventriloquist at the autopsy.
  keyword: ventriloquist
- id: exhibits
  text: Touching the exhibits.
  keyword: exhibits
- id: chandelier
  text: The chandelier, briefly supporting two adults.
  keyword: chandelier
- id: nightgown
  text: A nightgown with a hatch.
  keyword: nightgown
- id: camping
  text: Agreeing to camping.
  keyword: camping
- id: grovelling
  text: Grovelling.
  keyword: grovelling
- id: detective
  text: A detective gathering everyone in the library to ask for a loan.
  keyword: detective
- id: runt
  text: The runt of the royal litter.
  keyword: runt
- id: research
  text: Calling it “research”.
  keyword: research
- id: itch
  text: An itch that cannot be addressed in church.
  keyword: itch
- id: wax
  text: Hot wax and a misunderstanding.
  keyword: wax
- id: dowry
  text: A dowry of one pig.
  keyword: dowry
- id: asleep
  text: Pretending to be asleep.
  keyword: asleep
- id: governess
  text: The last thing the governess saw.
  keyword: governess
- id: dumplings
  text: Dumplings, like fists.
  keyword: dumplings
- id: stranger
  text: Warming one’s hands on a stranger.
  keyword: stranger
- id: mutiny
  text: A mutiny on a rowing boat.
  keyword: mutiny
- id: wink
  text: Elderly twins who share a wink.
  keyword: wink
- id: regatta
  text: The morning after the regatta.
  keyword: regatta
- id: foreigners
  text: Shouting at foreigners, slowly.
  keyword: foreigners
- id: rhinoceros
  text: A rhinoceros, defended by its owner as “just playful”.
  keyword: rhinoceros
- id: guilt
  text: Guilt, from Mother, by post.
  keyword: guilt
- id: teacher
  text: Seeing one’s teacher at the swimming baths.
  keyword: teacher
- id: crab
  text: A crab with a firm grip on the family jewels.
  keyword: crab
- id: scarecrow
  text: A scarecrow one has feelings for.
  keyword: scarecrow
- id: stew
  text: Blowing on someone else’s stew.
  keyword: stew
- id: murder
  text: Murder, within reason.
  keyword: murder
- id: pope
  text: The Pope’s day off.
  keyword: Pope
- id: shipwreck
  text: Trying to look busy during a shipwreck.
  keyword: shipwreck
- id: leg
  text: A leg, unclaimed.
  keyword: leg
- id: syphilis
  text: Syphilis, from a very good family.
  keyword: syphilis
- id: vase
  text: Ruining a perfectly good vase.
  keyword: vase
- id: almonds
  text: Sucking the chocolate off and leaving the almonds for guests.
  keyword: almonds
