- id: chair
  text: A suspiciously warm chair.
  keyword: chair
- id: gout
  text: Gout.
  keyword: gout
- id: mother
  text: Mother.
  keyword: mother
- id: buttocks
  text: Both buttocks.
  keyword: buttocks
- id: masseur
  text: Biting the masseur.
  keyword: masseur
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
- id: sock
  text: A sock full of warm rice pudding.
  keyword: sock
- id: bishop
  text: The bishop’s safe word.
  keyword: bishop
- id: hearse
  text: Waving at someone who was waving at the hearse.
  keyword: hearse
- id: belt
  text: Undoing one’s belt at the table.
  keyword: belt
- id: chin
  text: An heir with no chin.
  keyword: chin
- id: trousers
  text: Trousers, at last.
  keyword: trousers
- id: drainage
  text: Marrying for the drainage.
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
- id: washing
  text: Not washing.
  keyword: washing
- id: grown
  text: Spoon-feeding a grown man.
  keyword: grown
- id: thigh
  text: One enormous thigh.
  keyword: thigh
- id: trifle
  text: Sobbing into a trifle.
  keyword: trifle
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
- id: ham
  text: Pocket ham.
  keyword: ham
- id: scar
  text: Showing everyone the scar.
  keyword: scar
- id: funnel
  text: Three men and a funnel.
  keyword: funnel
- id: executioner
  text: Making small talk with the executioner.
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
- id: favourite
  text: Not being the favourite.
  keyword: favourite
- id: lunch
  text: Faking one’s death to get out of lunch.
  keyword: lunch
- id: rescued
  text: Being rescued by someone one dislikes.
  keyword: rescued
- id: colonel
  text: A full-frontal colonel.
  keyword: colonel
- id: teeth
  text: Somebody else’s teeth.
  keyword: teeth
- id: lighthouse
  text: Two lighthouse keepers and one blanket.
  keyword: lighthouse
- id: poor
  text: The poor, from a distance.
  keyword: poor
- id: head
  text: A second, smaller head.
  keyword: head
- id: sweats
  text: Meat sweats.
  keyword: sweats
- id: rat
  text: Eating over the sink like a rat.
  keyword: rat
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
- id: baron
  text: Shaving the Baron.
  keyword: Baron
- id: toddler
  text: Owing money to a toddler.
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
- id: lawn
  text: Staying together for the sake of the lawn.
  keyword: lawn
- id: duel
  text: A duel between two very poor shots.
  keyword: duel
- id: money
  text: The smell of money.
  keyword: money
- id: rummage
  text: A quick rummage.
  keyword: rummage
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
- id: swan
  text: A swan with nothing left to lose.
  keyword: swan
- id: bowl
  text: Drinking the finger bowl and asking for the recipe.
  keyword: bowl
- id: lodger
  text: The lodger.
  keyword: lodger
- id: bedrooms
  text: Separate bedrooms.
  keyword: bedrooms
- id: rash
  text: The rash that is going round the Cabinet.
  keyword: rash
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
- id: threesome
  text: A threesome that is mostly waiting.
  keyword: threesome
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
- id: captain
  text: Calling everyone “Captain” to avoid learning names.
  keyword: Captain
- id: taxidermy
  text: Beginner’s taxidermy.
  keyword: taxidermy
- id: relaxation
  text: Sudden, catastrophic relaxation.
  keyword: relaxation
- id: child
  text: Lying to a child, for sport.
  keyword: child
- id: eel
  text: An eel where no eel should be.
  keyword: eel
- id: midwife
  text: Tipping the midwife to put it back.
  keyword: midwife
- id: grave
  text: Amateur grave-robbing.
  keyword: grave
- id: orphan
  text: Using an orphan to test the ice.
  keyword: orphan
- id: slap
  text: A slap long overdue.
  keyword: slap
- id: oozing
  text: Oozing.
  keyword: oozing
- id: nude
  text: Sending a nude, in oils.
  keyword: nude
- id: wig
  text: A wig making its own way home.
  keyword: wig
- id: exorcism
  text: Clapping on the wrong beat at an exorcism.
  keyword: exorcism
- id: tongue
  text: Too much tongue.
  keyword: tongue
- id: insurance
  text: Insurance money.
  keyword: insurance
- id: god
  text: A strongly worded letter to God.
  keyword: God
- id: kneeling
  text: The noise one now makes when kneeling.
  keyword: kneeling
- id: custard
  text: Custard, under pressure.
  keyword: custard
- id: thingy
  text: Introducing one’s wife as “Thingy”.
  keyword: Thingy
- id: butler
  text: A butler who has seen it all and drawn diagrams.
  keyword: butler
- id: bucket
  text: Whatever was in that bucket.
  keyword: bucket
- id: fainting
  text: Recreational fainting.
  keyword: fainting
- id: ankle
  text: An ankle, in broad daylight.
  keyword: ankle
- id: pigeon
  text: A pigeon of independent means.
  keyword: pigeon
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
- id: opinion
  text: A woman’s opinion.
  keyword: opinion
- id: bed
  text: Shouting one’s own name in bed.
  keyword: bed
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
- id: walrus
  text: A walrus in the prime of life.
  keyword: walrus
- id: minimum
  text: The bare minimum.
  keyword: minimum
- id: tassels
  text: Tassels.
  keyword: tassels
- id: bereaved
  text: Winking at the bereaved.
  keyword: bereaved
- id: stain
  text: The stain shaped like Portugal.
  keyword: stain
- id: speech
  text: A speech by the bride’s first husband.
  keyword: speech
- id: measured
  text: Being measured for something and not told what.
  keyword: measured
- id: buffet
  text: Elbowing a pensioner at the buffet.
  keyword: buffet
- id: spanking
  text: Medicinal spanking.
  keyword: spanking
- id: evidence
  text: Eating the evidence, with mustard.
  keyword: evidence
- id: lubricant
  text: Lubricant.
  keyword: lubricant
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
- id: collapse
  text: Complete emotional collapse.
  keyword: collapse
- id: confidence
  text: Unearned confidence.
  keyword: confidence
- id: kiss
  text: A long, damp kiss from a relative.
  keyword: kiss
- id: daughters
  text: Fourteen identical daughters.
  keyword: daughters
- id: access
  text: Rear access.
  keyword: access
- id: tapeworm
  text: The tapeworm, whose name is Gerald.
  keyword: tapeworm
- id: navel
  text: Things found in the navel.
  keyword: navel
- id: yodelling
  text: Yodelling at the crucial moment.
  keyword: yodelling
- id: coffin
  text: A coffin that is slightly too short.
  keyword: coffin
- id: cowardice
  text: Plain, old-fashioned cowardice.
  keyword: cowardice
- id: pelvis
  text: A pelvis with a mind of its own.
  keyword: pelvis
- id: hair
  text: Hair in new and disappointing places.
  keyword: hair
- id: croquet
  text: Nude croquet.
  keyword: croquet
- id: duchess
  text: Mistaking the Duchess for a sofa.
  keyword: Duchess
- id: cuddling
  text: Aggressive cuddling.
  keyword: cuddling
- id: bingo
  text: Cheating at bingo.
  keyword: bingo
- id: butter
  text: An alarming quantity of butter.
  keyword: butter
- id: diary
  text: Reading her diary and correcting the spelling.
  keyword: diary
- id: urge
  text: The urge.
  keyword: urge
- id: village
  text: The village idiot’s less gifted brother.
  keyword: village
- id: chafing
  text: Chafing.
  keyword: chafing
- id: parrot
  text: A parrot that does both voices.
  keyword: parrot
- id: wonderful
  text: An ex, looking wonderful.
  keyword: wonderful
- id: silence
  text: Proposing to fill a silence.
  keyword: silence
- id: laugh
  text: Grandmother’s filthy laugh.
  keyword: laugh
- id: admiral
  text: The Admiral, fully inflated.
  keyword: Admiral
- id: bowels
  text: Talking about one’s bowels.
  keyword: bowels
- id: years
  text: Nodding along for three years.
  keyword: years
- id: blancmange
  text: A bottom like a dropped blancmange.
  keyword: blancmange
- id: cannon
  text: A cannon, for indoor use.
  keyword: cannon
- id: drawer
  text: Sniffing it and putting it back in the drawer.
  keyword: drawer
- id: prunes
  text: Prunes, and their consequences.
  keyword: prunes
- id: archery
  text: Drunk archery.
  keyword: archery
- id: goat
  text: Losing an argument to a goat.
  keyword: goat
- id: navy
  text: A very close friend from the Navy.
  keyword: Navy
- id: mourning
  text: Competitive mourning.
  keyword: mourning
- id: sturdy
  text: Being described as “sturdy”.
  keyword: sturdy
- id: milked
  text: Being milked.
  keyword: milked
- id: haunted
  text: A haunted bidet.
  keyword: haunted
- id: library
  text: Setting fire to the library to avoid a conversation.
  keyword: library
- id: christening
  text: Making it weird at the christening.
  keyword: christening
- id: lard
  text: Lard.
  keyword: lard
- id: hug
  text: A hug, God forbid.
  keyword: hug
- id: oysters
  text: Twelve oysters, one of them evil.
  keyword: oysters
- id: birth
  text: Sending the boy away to school at birth.
  keyword: birth
- id: peasants
  text: The peasants, approaching with torches.
  keyword: peasants
- id: hamster
  text: Sitting on what used to be a hamster.
  keyword: hamster
- id: portrait
  text: A portrait that is cruelly accurate.
  keyword: portrait
- id: hanging
  text: Hanging, followed by light refreshments.
  keyword: hanging
- id: kissing
  text: Kissing with the eyes wide open.
  keyword: kissing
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
- id: duke
  text: Being sat on by a duke.
  keyword: duke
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
- id: feet
  text: Feet.
  keyword: feet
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
- id: breeches
  text: White breeches and a bad prawn.
  keyword: breeches
- id: otter
  text: An otter, freshly oiled.
  keyword: otter
- id: bill
  text: The bill.
  keyword: bill
- id: nudist
  text: A nudist carrying a cactus.
  keyword: nudist
- id: foreplay
  text: Foreplay, by correspondence.
  keyword: foreplay
- id: eyebrow
  text: A single, continuous eyebrow.
  keyword: eyebrow
- id: hose
  text: Six feet of rubber hose.
  keyword: hose
- id: sensible
  text: Putting the baby down somewhere sensible and forgetting where.
  keyword: sensible
- id: bathroom
  text: Crying in the good bathroom.
  keyword: bathroom
- id: visitors
  text: Hiding from visitors.
  keyword: visitors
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
- id: inch
  text: An inch and a half.
  keyword: inch
- id: sign
  text: Being the reason for the sign.
  keyword: sign
- id: hiccups
  text: The hiccups, on one’s deathbed.
  keyword: hiccups
- id: begging
  text: Begging.
  keyword: begging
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
  text: Five hours of German opera.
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
- id: grandchildren
  text: Liking the dog more than the grandchildren.
  keyword: grandchildren
- id: hostage
  text: Flirting like a hostage.
  keyword: hostage
- id: kipper
  text: Slapping a stranger with a kipper.
  keyword: kipper
- id: leather
  text: The sound of two thighs leaving a leather armchair.
  keyword: leather
- id: halfway
  text: Getting stuck halfway.
  keyword: halfway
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
- id: pudding
  text: A pudding that fights back.
  keyword: pudding
- id: chamber
  text: The chamber pot, at capacity.
  keyword: chamber
- id: charades
  text: Finally snapping during charades.
  keyword: charades
- id: accuracy
  text: Peeing with tremendous accuracy.
  keyword: accuracy
- id: inheritance
  text: An inheritance consisting entirely of owls.
  keyword: inheritance
- id: special
  text: Father’s special trousers.
  keyword: special
- id: underwear
  text: Sensible underwear.
  keyword: underwear
- id: hello
  text: Being caught rehearsing a casual hello.
  keyword: hello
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
- id: whimpering
  text: Whimpering.
  keyword: whimpering
- id: trombone
  text: A trombone in the night.
  keyword: trombone
- id: disappointment
  text: Mother’s disappointment.
  keyword: disappointment
- id: fig
  text: The fig leaf, a size too large.
  keyword: fig
- id: cushion
  text: Screaming into a cushion.
  keyword: cushion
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
- id: hired
  text: Friends, hired.
  keyword: hired
- id: plumber
  text: The plumber’s sharp intake of breath.
  keyword: plumber
- id: enemies
  text: Outliving one’s enemies by twenty minutes.
  keyword: enemies
- id: effort
  text: Visible effort.
  keyword: effort
- id: ladder
  text: An admirer with a ladder.
  keyword: ladder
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
- id: bald
  text: Going bald in a single afternoon.
  keyword: bald
- id: enema
  text: An enema for the road.
  keyword: enema
- id: choir
  text: The choir, drunk.
  keyword: choir
- id: moaning
  text: The wrong sort of moaning.
  keyword: moaning
- id: opium
  text: Socially acceptable opium.
  keyword: opium
- id: father
  text: Becoming one’s father.
  keyword: father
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
- id: convent
  text: Sleepwalking into the convent, again.
  keyword: convent
- id: egg
  text: An egg, produced from nowhere.
  keyword: egg
- id: gristle
  text: Gristle.
  keyword: gristle
- id: bride
  text: The bride, accelerating.
  keyword: bride
- id: fiancee
  text: Hiding behind one’s fiancée until the shooting stops.
  keyword: fiancée
- id: railings
  text: Getting one’s head stuck in the railings.
  keyword: railings
- id: seduction
  text: Putting one’s back out during the seduction.
  keyword: seduction
- id: panic
  text: Panic.
  keyword: panic
- id: borrowed
  text: Returning a borrowed husband in poor condition.
  keyword: borrowed
- id: heiress
  text: An heiress with a promising cough.
  keyword: heiress
- id: boil
  text: A boil with its own pulse.
  keyword: boil
- id: fun
  text: Organised fun.
  keyword: fun
- id: cook
  text: The cook’s missing bandage.
  keyword: cook
- id: peacock
  text: A peacock, screaming.
  keyword: peacock
- id: bigamy
  text: Bigamy, through absent-mindedness.
  keyword: bigamy
- id: toenails
  text: A jar of toenails, labelled by year.
  keyword: toenails
- id: fruit
  text: Eating the wax fruit and seeing it through.
  keyword: fruit
- id: rematch
  text: Losing to a six-year-old and demanding a rematch.
  keyword: rematch
- id: scotsmen
  text: Four Scotsmen and a gust of wind.
  keyword: Scotsmen
- id: armpits
  text: Being carried out by the armpits.
  keyword: armpits
- id: perjury
  text: Perjury, with gestures.
  keyword: perjury
- id: pew
  text: Sweating through a pew.
  keyword: pew
- id: bath
  text: Taking a bath at someone.
  keyword: bath
- id: letter
  text: A love letter addressed “To whom it may concern”.
  keyword: letter
- id: toothbrush
  text: Sharing a toothbrush.
  keyword: toothbrush
- id: undertaker
  text: The undertaker, looking one up and down.
  keyword: undertaker
- id: curtains
  text: Wiping it on the curtains.
  keyword: curtains
- id: squeeze
  text: One last squeeze.
  keyword: squeeze
- id: finger
  text: An unexpected finger.
  keyword: finger
- id: gunpowder
  text: Loose gunpowder.
  keyword: gunpowder
- id: sheep
  text: A sheep with bedroom eyes.
  keyword: sheep
- id: maze
  text: Getting lost in one’s own maze and starting a new life.
  keyword: maze
- id: jelly
  text: Jelly, trembling with anticipation.
  keyword: jelly
- id: jog
  text: Paying a man to jog on one’s behalf.
  keyword: jog
- id: bosom
  text: A bosom that enters the room first.
  keyword: bosom
- id: suppository
  text: A suppository the size of a pear.
  keyword: suppository
- id: nepotism
  text: Nepotism.
  keyword: nepotism
- id: bridge
  text: Crying at a well-built bridge.
  keyword: bridge
- id: dentist
  text: The dentist’s knee on one’s chest.
  keyword: dentist
- id: married
  text: Waking up married.
  keyword: married
- id: handkerchiefs
  text: Slightly used handkerchiefs.
  keyword: handkerchiefs
- id: wind
  text: Wind, trapped since the coronation.
  keyword: wind
- id: accent
  text: Doing the accent.
  keyword: accent
- id: cat
  text: The cat’s open contempt.
  keyword: cat
- id: celibacy
  text: Celibacy, not by choice.
  keyword: celibacy
- id: warning
  text: Bending over without warning.
  keyword: warning
- id: funeral
  text: Overtaking the funeral on a bend.
  keyword: funeral
- id: codpiece
  text: A codpiece full of loose change.
  keyword: codpiece
- id: audibly
  text: Suffering, audibly.
  keyword: audibly
- id: chaperone
  text: A chaperone who wants to join in.
  keyword: chaperone
- id: plague
  text: The plague, but only a touch.
  keyword: plague
- id: tongs
  text: The tongs.
  keyword: tongs
- id: creditor
  text: Naming the child after a creditor.
  keyword: creditor
- id: ostrich
  text: An ostrich in a confined space.
  keyword: ostrich
- id: brothel
  text: Forgetting why one came into the brothel.
  keyword: brothel
- id: cake
  text: Ill-gotten cake.
  keyword: cake
- id: viscount
  text: Being bitten by a viscount.
  keyword: viscount
- id: arson
  text: Arson, as a hint.
  keyword: arson
- id: asked
  text: Undressing at the doctor’s when nobody asked.
  keyword: asked
- id: stable
  text: The stable boy, glistening.
  keyword: stable
- id: science
  text: Selling Grandmother to science, slightly early.
  keyword: science
- id: snoring
  text: Face-down snoring.
  keyword: snoring
- id: probing
  text: Unlicensed probing.
  keyword: probing
- id: prussian
  text: Marrying the nearest Prussian.
  keyword: Prussian
- id: hat
  text: A hat that ends friendships.
  keyword: hat
- id: tickling
  text: Tickling, between consenting magistrates.
  keyword: tickling
- id: fraud
  text: Fraud.
  keyword: fraud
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
- id: rich
  text: Feeding the rich to one another.
  keyword: rich
- id: zip
  text: The zip, and what it caught.
  keyword: zip
- id: general
  text: The General’s teddy bear.
  keyword: General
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
- id: assassin
  text: An assassin on his first day.
  keyword: assassin
- id: cigar
  text: The wet end of the cigar.
  keyword: cigar
- id: nudity
  text: Nudity, sudden and total.
  keyword: nudity
- id: pork
  text: Smuggling pork into the ballet.
  keyword: pork
- id: footman
  text: The footman’s magnificent calves.
  keyword: footman
- id: costume
  text: Dying in a stupid costume.
  keyword: costume
- id: moths
  text: Ten thousand moths.
  keyword: moths
- id: snail
  text: A snail, gaining.
  keyword: snail
- id: flannel
  text: Flannel pyjamas, ripped off in ecstasy.
  keyword: flannel
- id: crotch
  text: Squeezing past, crotch first.
  keyword: crotch
- id: gap
  text: The gap in the dressing gown.
  keyword: gap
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
- id: goose
  text: Rubbing it with goose fat and hoping.
  keyword: goose
- id: american
  text: An American, explaining.
  keyword: American
- id: earwax
  text: Earwax.
  keyword: earwax
- id: statue
  text: A statue of oneself, generously proportioned.
  keyword: statue
- id: pause
  text: The pause before “Of course I love you”.
  keyword: pause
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
- id: grovelling
  text: Grovelling.
  keyword: grovelling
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
- id: aroused
  text: Being slightly too aroused.
  keyword: aroused
- id: asleep
  text: Pretending to be asleep.
  keyword: asleep
- id: governess
  text: The last thing the governess saw.
  keyword: governess
- id: dumplings
  text: Dumplings, like fists.
  keyword: dumplings
- id: divorce
  text: A really satisfying divorce.
  keyword: divorce
- id: melon
  text: Ten minutes alone with a melon.
  keyword: melon
- id: stranger
  text: Warming one’s hands on a stranger.
  keyword: stranger
- id: mutiny
  text: A mutiny on a rowing boat.
  keyword: mutiny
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
- id: shipwreck
  text: Trying to look busy during a shipwreck.
  keyword: shipwreck
- id: chewing
  text: Loud chewing.
  keyword: chewing
- id: leg
  text: A leg, unclaimed.
  keyword: leg
- id: syphilis
  text: Syphilis, from a very good family.
  keyword: syphilis
- id: hedge
  text: Being found in a hedge.
  keyword: hedge
- id: vows
  text: Reusing the wedding vows.
  keyword: vows
- id: hangover
  text: The hangover of a lifetime.
  keyword: hangover
- id: shepherdess
  text: Dressing as a shepherdess.
  keyword: shepherdess
- id: inbreeding
  text: Two hundred years of inbreeding.
  keyword: inbreeding
- id: sideburns
  text: A mouthful of someone else’s sideburns.
  keyword: sideburns
- id: striptease
  text: An exceptionally slow striptease.
  keyword: striptease
- id: gargling
  text: Gargling.
  keyword: gargling
- id: duck
  text: Punching a duck.
  keyword: duck
- id: nostrils
  text: Nostrils one could park a carriage in.
  keyword: nostrils
