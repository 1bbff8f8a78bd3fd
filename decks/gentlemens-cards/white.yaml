- id: chair
  text: A suspiciously warm chair.
  keyword: chair
  tags: starter
- id: gout
  text: Gout.
  keyword: gout
  tags: starter
- id: mother
  text: Mother.
  keyword: mother
  tags: starter
- id: buttocks
  text: Both buttocks.
  keyword: buttocks
  tags: starter
- id: masseur
  text: Biting the masseur.
  keyword: masseur
- id: widow
  text: The wrong widow.
  keyword: widow
  tags: adult
- id: gravy
  text: Gravy, by the pint.
  keyword: gravy
  tags: starter
- id: banana
  text: Eye contact during a banana.
  keyword: banana
  tags: adult
- id: spite
  text: Dying, out of spite.
  keyword: spite
  tags: cruel
- id: handshake
  text: A firm handshake in lieu of a childhood.
  keyword: handshake
  tags: cruel
- id: nuns
  text: Eleven furious nuns.
  keyword: nuns
  tags: starter
- id: feeling
  text: Having a feeling.
  keyword: feeling
- id: sock
  text: A sock full of warm rice pudding.
  keyword: sock
  tags: starter
- id: bishop
  text: The bishop’s safe word.
  keyword: bishop
  tags: adult
- id: wheelbarrow
  text: The vicar, in a wheelbarrow.
  keyword: wheelbarrow
  tags: starter
- id: belt
  text: Undoing one’s belt at the table.
  keyword: belt
- id: chin
  text: An heir with no chin.
  keyword: chin
  tags: cruel
- id: trousers
  text: Trousers, at last.
  keyword: trousers
  tags: starter
- id: drainage
  text: Marrying for the drainage.
  keyword: drainage
- id: treason
  text: Light treason.
  keyword: treason
  tags: starter
- id: fart
  text: A fart of real authority.
  keyword: fart
  tags: starter
- id: family
  text: Father’s other family.
  keyword: family
  tags: adult
- id: door
  text: Being outwitted by a door.
  keyword: door
  tags: starter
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
  tags: starter
- id: bagpipes
  text: Unsolicited bagpipes.
  keyword: bagpipes
  tags: starter
- id: grudge
  text: A goose with a grudge.
  keyword: grudge
  tags: starter
- id: aunts
  text: Aunts, in formation.
  keyword: aunts
  tags: starter
- id: arsenic
  text: Just a splash of arsenic.
  keyword: arsenic
  tags: cruel
- id: nipple
  text: The nipple of a retired judge.
  keyword: nipple
  tags: adult
- id: servants
  text: Getting the servants to do it.
  keyword: servants
  tags: adult
- id: ham
  text: Pocket ham.
  keyword: ham
  tags: starter
- id: scar
  text: Showing everyone the scar.
  keyword: scar
- id: funnel
  text: Three men and a funnel.
  keyword: funnel
  tags: adult
- id: executioner
  text: Making small talk with the executioner.
  keyword: executioner
  tags: cruel
- id: orgy
  text: An orgy with a seating plan.
  keyword: orgy
  tags: adult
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
  tags: cruel
- id: lunch
  text: Faking one’s death to get out of lunch.
  keyword: lunch
- id: spurs
  text: Spurs, in bed.
  keyword: spurs
  tags: adult
- id: colonel
  text: A full-frontal colonel.
  keyword: colonel
  tags: adult
- id: teeth
  text: Somebody else’s teeth.
  keyword: teeth
  tags: starter
- id: lighthouse
  text: Two lighthouse keepers and one blanket.
  keyword: lighthouse
  tags: adult
- id: poor
  text: The poor, from a distance.
  keyword: poor
  tags: cruel
- id: head
  text: A second, smaller head.
  keyword: head
- id: ladle
  text: A ladle, used in anger.
  keyword: ladle
  tags: starter
- id: ferret
  text: A ferret in each trouser leg.
  keyword: ferret
  tags: starter
- id: mummy
  text: Calling the judge “Mummy”.
  keyword: Mummy
- id: leeches
  text: Leeches, and plenty of them.
  keyword: leeches
- id: applause
  text: Premature applause.
  keyword: applause
  tags: adult
- id: flush
  text: The flush that only makes the water rise.
  keyword: flush
- id: third-funeral
  text: Grandfather’s third funeral.
  keyword: Grandfather
  tags: starter
- id: passion
  text: Nine seconds of passion.
  keyword: passion
  tags: adult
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
  tags: starter
- id: dignity
  text: Falling downstairs with dignity.
  keyword: dignity
- id: lawn
  text: Staying together for the sake of the lawn.
  keyword: lawn
- id: duel
  text: A duel between two very poor shots.
  keyword: duel
- id: leap-years
  text: Marital relations, in leap years.
  keyword: relations
  tags: adult
- id: rummage
  text: A quick rummage.
  keyword: rummage
  tags: adult
- id: gardener
  text: Taking the gardener by surprise.
  keyword: gardener
  tags: adult
- id: sulking
  text: Forty years of sulking.
  keyword: sulking
  tags: starter
- id: cathedral
  text: A slightly stolen cathedral.
  keyword: cathedral
  tags: starter
- id: dodo
  text: The last dodo, in a white wine sauce.
  keyword: dodo
- id: porridge
  text: Load-bearing porridge.
  keyword: porridge
  tags: starter
- id: ghost
  text: A ghost who only haunts the lavatory.
  keyword: ghost
  tags: starter
- id: stupidity
  text: Inherited stupidity.
  keyword: stupidity
- id: swan
  text: A swan with nothing left to lose.
  keyword: swan
  tags: starter
- id: coup
  text: A coup, close family only.
  keyword: coup
  tags: starter
- id: chastity
  text: A chastity belt with nine spare keys.
  keyword: chastity
  tags: adult
- id: bedrooms
  text: Separate bedrooms.
  keyword: bedrooms
  tags: adult
- id: rash
  text: The rash that is going round the Cabinet.
  keyword: rash
  tags: adult
- id: cough
  text: A wet cough from inside the wardrobe.
  keyword: cough
  tags: adult
- id: poetry
  text: Poetry, at gunpoint.
  keyword: poetry
- id: glove
  text: Slowly removing one glove.
  keyword: glove
  tags: adult
- id: twin
  text: The twin we don’t discuss.
  keyword: twin
  tags: cruel
- id: gin
  text: Breakfast gin.
  keyword: gin
  tags: adult
- id: cricket
  text: Pretending to understand cricket.
  keyword: cricket
- id: uncle
  text: An unexploded uncle.
  keyword: uncle
  tags: starter
- id: pig
  text: A pig in a position of trust.
  keyword: pig
  tags: starter
- id: corset
  text: Loosening the corset and injuring a bystander.
  keyword: corset
- id: threesome
  text: A threesome that is mostly waiting.
  keyword: threesome
  tags: adult
- id: sausage
  text: A sausage of unknown parentage.
  keyword: sausage
  tags: adult
- id: conspiracy
  text: Being left out of the conspiracy.
  keyword: conspiracy
- id: grief
  text: Tax-deductible grief.
  keyword: grief
  tags: cruel
- id: archduke
  text: The Archduke’s little problem.
  keyword: Archduke
  tags: adult
- id: stomach
  text: Holding in one’s stomach since 1887.
  keyword: stomach
- id: spies
  text: Mother’s spies.
  keyword: spies
  tags: starter
- id: taxidermy
  text: Beginner’s taxidermy.
  keyword: taxidermy
- id: relaxation
  text: Sudden, catastrophic relaxation.
  keyword: relaxation
- id: child
  text: Lying to a child, for sport.
  keyword: child
  tags: cruel
- id: eel
  text: An eel where no eel should be.
  keyword: eel
  tags: adult
- id: midwife
  text: Tipping the midwife to put it back.
  keyword: midwife
  tags: cruel
- id: grave
  text: Amateur grave-robbing.
  keyword: grave
  tags: cruel
- id: orphan
  text: Using an orphan to test the ice.
  keyword: orphan
  tags: cruel
- id: slap
  text: A slap long overdue.
  keyword: slap
  tags: cruel
- id: broth
  text: Broth, by post.
  keyword: broth
- id: nude
  text: Sending a nude, in oils.
  keyword: nude
  tags: adult
- id: wig
  text: A wig making its own way home.
  keyword: wig
  tags: starter
- id: beard
  text: A beard with tenants.
  keyword: beard
  tags: starter
- id: tongue
  text: Too much tongue.
  keyword: tongue
  tags: adult
- id: postman
  text: A strong resemblance to the postman.
  keyword: postman
  tags: adult
- id: god
  text: A strongly worded letter to God.
  keyword: God
- id: fleas
  text: Pedigree fleas.
  keyword: fleas
  tags: starter
- id: custard
  text: Custard, under pressure.
  keyword: custard
  tags: starter
- id: moat
  text: The moat, after a hot week.
  keyword: moat
- id: butler
  text: A butler who has seen it all and drawn diagrams.
  keyword: butler
  tags: adult
- id: bucket
  text: Whatever was in that bucket.
  keyword: bucket
- id: fainting
  text: Recreational fainting.
  keyword: fainting
- id: ankle
  text: An ankle, in broad daylight.
  keyword: ankle
  tags: adult
- id: pigeon
  text: A pigeon of independent means.
  keyword: pigeon
  tags: starter
- id: ambassador
  text: Licking the Ambassador.
  keyword: Ambassador
  tags: adult
- id: loose
  text: Grandfather, loose again.
  keyword: loose
  tags: starter
- id: war
  text: A small war, somewhere warm.
  keyword: war
  tags: cruel
- id: biscuits
  text: The other, better biscuits.
  keyword: biscuits
  tags: starter
- id: marmalade
  text: Emergency marmalade.
  keyword: marmalade
  tags: starter
- id: dowager
  text: The dowager’s tattoo.
  keyword: dowager
- id: spaniel
  text: Blaming the spaniel.
  keyword: spaniel
- id: piano
  text: A piano, arriving from above.
  keyword: piano
  tags: starter
- id: trapdoor
  text: A trapdoor for guests.
  keyword: trapdoor
  tags: starter
- id: bed
  text: Shouting one’s own name in bed.
  keyword: bed
  tags: adult
- id: indigestion
  text: Love, or possibly indigestion.
  keyword: indigestion
- id: buried
  text: Being buried alive and not wanting to make a fuss.
  keyword: buried
  tags: cruel
- id: crumpet
  text: Forbidden crumpet.
  keyword: crumpet
  tags: adult
- id: work
  text: An honest day’s work.
  keyword: work
- id: bathwater
  text: Two inches of tepid bathwater, shared.
  keyword: bathwater
- id: walrus
  text: A walrus in the prime of life.
  keyword: walrus
  tags: starter
- id: garters
  text: The Chancellor’s garters.
  keyword: garters
  tags: adult
- id: wedding-cake
  text: Sitting on the wedding cake.
  keyword: wedding
  tags: starter
- id: bereaved
  text: Winking at the bereaved.
  keyword: bereaved
  tags: cruel
- id: stain
  text: The stain shaped like Portugal.
  keyword: stain
- id: speech
  text: A speech by the bride’s first husband.
  keyword: speech
- id: parachute
  text: A hand-knitted parachute.
  keyword: parachute
  tags: starter
- id: buffet
  text: Elbowing a pensioner at the buffet.
  keyword: buffet
  tags: cruel
- id: spanking
  text: Medicinal spanking.
  keyword: spanking
  tags: adult
- id: evidence
  text: Eating the evidence, with mustard.
  keyword: evidence
- id: lubricant
  text: Lubricant.
  keyword: lubricant
  tags: adult
- id: monocle
  text: A monocle for each eye.
  keyword: monocle
  tags: starter
- id: neighbours
  text: The neighbours, thriving.
  keyword: neighbours
- id: armour
  text: Getting stuck in a suit of armour and needing the loo.
  keyword: armour
- id: nanny
  text: Nanny’s left hook.
  keyword: nanny
- id: brain
  text: The family brain cell.
  keyword: brain
  tags: starter
- id: hen
  text: A hen with a law degree.
  keyword: hen
  tags: starter
- id: kiss
  text: A long, damp kiss from a relative.
  keyword: kiss
- id: plaster
  text: The Kama Sutra and six weeks in plaster.
  keyword: plaster
  tags: adult
- id: access
  text: Rear access.
  keyword: access
  tags: adult
- id: tapeworm
  text: The tapeworm, whose name is Gerald.
  keyword: tapeworm
  tags: starter
- id: navel
  text: Things found in the navel.
  keyword: navel
- id: yodelling
  text: Yodelling at the crucial moment.
  keyword: yodelling
  tags: adult
- id: coffin
  text: A coffin that is slightly too short.
  keyword: coffin
  tags: cruel
- id: cowardice
  text: Plain, old-fashioned cowardice.
  keyword: cowardice
- id: pelvis
  text: A pelvis with a mind of its own.
  keyword: pelvis
  tags: adult
- id: hair
  text: Hair in new and disappointing places.
  keyword: hair
  tags: adult
- id: croquet
  text: Nude croquet.
  keyword: croquet
  tags: adult
- id: duchess
  text: Mistaking the Duchess for a sofa.
  keyword: Duchess
  tags: cruel
- id: cuddling
  text: Aggressive cuddling.
  keyword: cuddling
  tags: adult
- id: bingo
  text: Cheating at bingo.
  keyword: bingo
- id: butter
  text: An alarming quantity of butter.
  keyword: butter
  tags: starter
- id: diary
  text: Reading her diary and correcting the spelling.
  keyword: diary
- id: dandruff
  text: Dandruff, in drifts.
  keyword: dandruff
  tags: starter
- id: village
  text: The village idiot’s less gifted brother.
  keyword: village
  tags: cruel
- id: bribe
  text: Bribing the dog.
  keyword: bribing
  tags: starter
- id: parrot
  text: A parrot that does both voices.
  keyword: parrot
  tags: adult
- id: wonderful
  text: An ex, looking wonderful.
  keyword: wonderful
- id: band
  text: A brass band, lying in wait.
  keyword: band
  tags: starter
- id: laugh
  text: Grandmother’s filthy laugh.
  keyword: laugh
  tags: adult
- id: admiral
  text: The Admiral, fully inflated.
  keyword: Admiral
  tags: starter
- id: bowels
  text: Talking about one’s bowels.
  keyword: bowels
- id: long-johns
  text: Long johns that stand up by themselves.
  keyword: long johns
  tags: starter
- id: blancmange
  text: A bottom like a dropped blancmange.
  keyword: blancmange
- id: cannon
  text: A cannon, for indoor use.
  keyword: cannon
  tags: starter
- id: orgasm
  text: A twenty-one-gun orgasm.
  keyword: orgasm
  tags: adult
- id: prunes
  text: Prunes, and their consequences.
  keyword: prunes
- id: archery
  text: Drunk archery.
  keyword: archery
  tags: adult
- id: goat
  text: Losing an argument to a goat.
  keyword: goat
  tags: starter
- id: navy
  text: A very close friend from the Navy.
  keyword: Navy
  tags: adult
- id: mourning
  text: Competitive mourning.
  keyword: mourning
  tags: cruel
- id: shrub
  text: A tax inspector disguised as a shrub.
  keyword: shrub
  tags: starter
- id: milked
  text: Being milked.
  keyword: milked
  tags: adult
- id: haunted
  text: A haunted bidet.
  keyword: haunted
  tags: starter
- id: elephant
  text: Mislaying the elephant.
  keyword: elephant
  tags: starter
- id: fruitcake
  text: Pre-war fruitcake.
  keyword: fruitcake
  tags: starter
- id: lard
  text: Lard.
  keyword: lard
- id: hug
  text: A hug, God forbid.
  keyword: hug
- id: oysters
  text: Twelve oysters, one of them evil.
  keyword: oysters
- id: nap
  text: A nap of national importance.
  keyword: nap
  tags: starter
- id: peasants
  text: The peasants, approaching with torches.
  keyword: peasants
- id: hamster
  text: Sitting on what used to be a hamster.
  keyword: hamster
  tags: cruel
- id: portrait
  text: A portrait that is cruelly accurate.
  keyword: portrait
- id: hanging
  text: Hanging, followed by light refreshments.
  keyword: hanging
  tags: cruel
- id: kissing
  text: Kissing with the eyes wide open.
  keyword: kissing
  tags: adult
- id: childbirth
  text: Explaining childbirth to a mother of nine.
  keyword: childbirth
- id: toe
  text: A toe in the teapot.
  keyword: toe
  tags: cruel
- id: testicle
  text: One testicle, in a presentation case.
  keyword: testicle
  tags: adult
- id: wasps
  text: Dancing like a man full of wasps.
  keyword: wasps
- id: duke
  text: Being sat on by a duke.
  keyword: duke
- id: instructor
  text: The wife’s fencing instructor.
  keyword: instructor
  tags: adult
- id: octopus
  text: An octopus with wandering hands.
  keyword: octopus
  tags: adult
- id: frenchmen
  text: Unsupervised Frenchmen.
  keyword: Frenchmen
  tags: starter
- id: maud
  text: Aunt Maud, at full volume.
  keyword: Aunt Maud
  tags: starter
- id: corpse
  text: Wearing the same dress as the corpse.
  keyword: corpse
  tags: cruel
- id: gravel
  text: Gravel, as a treat.
  keyword: gravel
- id: tantrum
  text: A tantrum in Latin.
  keyword: tantrum
- id: appendage
  text: Saluting with the wrong appendage.
  keyword: appendage
  tags: adult
- id: honeymoon
  text: The honeymoon, with Mother.
  keyword: honeymoon
  tags: adult
- id: tuba
  text: Quietly being sick in a tuba.
  keyword: tuba
- id: sofa
  text: The sofa that ate the piano tuner.
  keyword: sofa
  tags: starter
- id: cannibalism
  text: Mild cannibalism.
  keyword: cannibalism
  tags: cruel
- id: doctor
  text: A doctor calling the other doctors in to look.
  keyword: doctor
- id: giggles
  text: Getting the giggles at the inquest.
  keyword: giggles
  tags: cruel
- id: haemorrhoids
  text: Seven generations of haemorrhoids.
  keyword: haemorrhoids
- id: breeches
  text: White breeches and a bad prawn.
  keyword: breeches
- id: otter
  text: An otter, freshly oiled.
  keyword: otter
  tags: starter
- id: bill
  text: The bill.
  keyword: bill
- id: nudist
  text: A nudist carrying a cactus.
  keyword: nudist
  tags: adult
- id: foreplay
  text: Foreplay, by correspondence.
  keyword: foreplay
  tags: adult
- id: eyebrow
  text: A single, continuous eyebrow.
  keyword: eyebrow
- id: hose
  text: Six feet of rubber hose.
  keyword: hose
  tags: adult
- id: sensible
  text: Putting the baby down somewhere sensible and forgetting where.
  keyword: sensible
  tags: cruel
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
  tags: adult
- id: towel
  text: Not enough towel.
  keyword: towel
  tags: adult
- id: inch
  text: An inch and a half.
  keyword: inch
  tags: adult
- id: gnat
  text: Surrendering to a gnat.
  keyword: gnat
  tags: starter
- id: hiccups
  text: The hiccups, on one’s deathbed.
  keyword: hiccups
  tags: cruel
- id: condom
  text: A much-darned condom.
  keyword: condom
  tags: adult
- id: badger
  text: A badger in the marital bed.
  keyword: badger
  tags: adult
- id: groin
  text: Groin trouble.
  keyword: groin
  tags: adult
- id: accountant
  text: Hunting the accountant for a change.
  keyword: accountant
  tags: cruel
- id: opera
  text: Five hours of German opera.
  keyword: opera
  tags: starter
- id: erection
  text: An erection in the Gothic style.
  keyword: erection
  tags: adult
- id: ashes
  text: Dropping the ashes and topping them up from the fireplace.
  keyword: ashes
  tags: cruel
- id: cabbage
  text: Cabbage, remembered at midnight.
  keyword: cabbage
- id: king
  text: The King’s spare leg.
  keyword: King
  tags: starter
- id: grandchildren
  text: Liking the dog more than the grandchildren.
  keyword: grandchildren
  tags: cruel
- id: verruca
  text: The Emperor’s verruca.
  keyword: verruca
  tags: starter
- id: kipper
  text: Slapping a stranger with a kipper.
  keyword: kipper
  tags: cruel
- id: leather
  text: The sound of two thighs leaving a leather armchair.
  keyword: leather
- id: waistcoat
  text: A waistcoat under intolerable strain.
  keyword: waistcoat
  tags: starter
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
- id: cheeseboard
  text: Eloping with the cheeseboard.
  keyword: cheeseboard
  tags: starter
- id: pudding
  text: A pudding that fights back.
  keyword: pudding
- id: chamber
  text: The chamber pot, at capacity.
  keyword: chamber
  tags: starter
- id: ancestor
  text: A stuffed ancestor.
  keyword: ancestor
  tags: starter
- id: accuracy
  text: Peeing with tremendous accuracy.
  keyword: accuracy
- id: inheritance
  text: An inheritance consisting entirely of owls.
  keyword: inheritance
  tags: starter
- id: special
  text: Father’s special trousers.
  keyword: special
  tags: adult
- id: underwear
  text: Sensible underwear.
  keyword: underwear
- id: sherry
  text: Sherry, intravenously.
  keyword: sherry
  tags: adult
- id: blackmail
  text: Blackmail, beautifully handwritten.
  keyword: blackmail
- id: pony
  text: Mounting the wrong end of the pony.
  keyword: pony
  tags: adult
- id: seagulls
  text: Organised seagulls.
  keyword: seagulls
  tags: starter
- id: cucumber
  text: A cucumber of championship standard.
  keyword: cucumber
  tags: adult
- id: peru
  text: Fleeing to Peru.
  keyword: Peru
- id: lover
  text: Grandmother’s lover, Raoul.
  keyword: lover
  tags: adult
- id: die
  text: Waiting for someone to die.
  keyword: die
  tags: cruel
- id: toast
  text: Cold toast and resentment.
  keyword: toast
- id: trombone
  text: A trombone in the night.
  keyword: trombone
- id: disappointment
  text: Mother’s disappointment.
  keyword: disappointment
- id: fig
  text: The fig leaf, a size too large.
  keyword: fig
  tags: adult
- id: cushion
  text: Screaming into a cushion.
  keyword: cushion
- id: jam
  text: A will written in jam.
  keyword: jam
  tags: starter
- id: affair
  text: An affair so dull that nobody will gossip about it.
  keyword: affair
  tags: adult
- id: chutney
  text: Grandmother’s chutney, now unstable.
  keyword: chutney
  tags: starter
- id: sea
  text: Declaring war on the sea.
  keyword: sea
- id: surgeon
  text: A surgeon who is having a go.
  keyword: surgeon
- id: lust
  text: Lust, Tuesdays and Fridays.
  keyword: lust
  tags: adult
- id: seance
  text: Spelling out something filthy at the séance.
  keyword: séance
  tags: adult
- id: hired
  text: Friends, hired.
  keyword: hired
- id: plumber
  text: The plumber’s sharp intake of breath.
  keyword: plumber
- id: widowhood
  text: Do-it-yourself widowhood.
  keyword: widowhood
  tags: cruel
- id: donkey
  text: A donkey with seniority.
  keyword: donkey
  tags: starter
- id: ladder
  text: An admirer with a ladder.
  keyword: ladder
- id: bastard
  text: The bastard, home for Christmas.
  keyword: bastard
  tags: adult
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
  tags: adult
- id: mayor
  text: Getting the Mayor down from the roof.
  keyword: Mayor
  tags: starter
- id: cellar
  text: The cellar, and those who live there.
  keyword: cellar
  tags: cruel
- id: bear
  text: A bear, acting on instructions.
  keyword: bear
  tags: starter
- id: adultery
  text: Adultery, with a packed lunch.
  keyword: adultery
  tags: adult
- id: bald
  text: Going bald in a single afternoon.
  keyword: bald
- id: enema
  text: An enema for the road.
  keyword: enema
  tags: adult
- id: choir
  text: The choir, drunk.
  keyword: choir
  tags: adult
- id: moaning
  text: The wrong sort of moaning.
  keyword: moaning
  tags: adult
- id: opium
  text: Socially acceptable opium.
  keyword: opium
  tags: adult
- id: father
  text: Becoming one’s father.
  keyword: father
- id: tweed
  text: Tweed, next to the skin.
  keyword: tweed
- id: punch
  text: A glass eye in the punch.
  keyword: punch
  tags: starter
- id: patience
  text: Cheating at patience and losing.
  keyword: patience
- id: ransom
  text: A ransom the family considers a bit steep.
  keyword: ransom
  tags: cruel
- id: convent
  text: Sleepwalking into the convent, again.
  keyword: convent
  tags: adult
- id: egg
  text: An egg, produced from nowhere.
  keyword: egg
- id: whist
  text: Strip whist.
  keyword: whist
  tags: adult
- id: bride
  text: The bride, accelerating.
  keyword: bride
  tags: starter
- id: balloon
  text: Two idiots and a balloon.
  keyword: balloon
  tags: starter
- id: railings
  text: Getting one’s head stuck in the railings.
  keyword: railings
- id: seduction
  text: Putting one’s back out during the seduction.
  keyword: seduction
  tags: adult
- id: hedgehog
  text: A hedgehog, mistaken for the sponge.
  keyword: hedgehog
  tags: starter
- id: borrowed
  text: Returning a borrowed husband in poor condition.
  keyword: borrowed
  tags: adult
- id: heiress
  text: An heiress with a promising cough.
  keyword: heiress
  tags: cruel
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
  tags: adult
- id: toenails
  text: A jar of toenails, labelled by year.
  keyword: toenails
- id: varnish
  text: Breath that strips varnish.
  keyword: varnish
  tags: starter
- id: rematch
  text: Losing to a six-year-old and demanding a rematch.
  keyword: rematch
- id: scotsmen
  text: Four Scotsmen and a gust of wind.
  keyword: Scotsmen
  tags: adult
- id: soprano
  text: A soprano, at close range.
  keyword: soprano
  tags: starter
- id: view
  text: A shallow grave with a lovely view.
  keyword: view
  tags: cruel
- id: banquet
  text: A banquet, now in its third week.
  keyword: banquet
- id: cow
  text: The upstairs cow.
  keyword: cow
  tags: starter
- id: letter
  text: A love letter addressed “To whom it may concern”.
  keyword: letter
- id: toothbrush
  text: Sharing a toothbrush.
  keyword: toothbrush
- id: undertaker
  text: The undertaker, looking one up and down.
  keyword: undertaker
  tags: cruel
- id: curtains
  text: Wiping it on the curtains.
  keyword: curtains
  tags: adult
- id: squeeze
  text: One last squeeze.
  keyword: squeeze
  tags: adult
- id: finger
  text: An unexpected finger.
  keyword: finger
  tags: adult
- id: gunpowder
  text: Loose gunpowder.
  keyword: gunpowder
- id: sheep
  text: A sheep with bedroom eyes.
  keyword: sheep
  tags: adult
- id: turnips
  text: Counterfeit turnips.
  keyword: turnips
  tags: starter
- id: jelly
  text: Jelly, trembling with anticipation.
  keyword: jelly
  tags: adult
- id: jog
  text: Paying a man to jog on one’s behalf.
  keyword: jog
- id: bosom
  text: A bosom that enters the room first.
  keyword: bosom
  tags: adult
- id: suppository
  text: A suppository the size of a pear.
  keyword: suppository
  tags: adult
- id: clock
  text: Living in the grandfather clock.
  keyword: clock
- id: faking
  text: Faking it, in French.
  keyword: faking
  tags: adult
- id: dentist
  text: The dentist’s knee on one’s chest.
  keyword: dentist
- id: married
  text: Waking up married.
  keyword: married
  tags: adult
- id: handkerchiefs
  text: Slightly used handkerchiefs.
  keyword: handkerchiefs
- id: wind
  text: Wind, trapped since the coronation.
  keyword: wind
- id: knitting
  text: Knitting, with menaces.
  keyword: knitting
  tags: starter
- id: cat
  text: The cat’s open contempt.
  keyword: cat
  tags: starter
- id: celibacy
  text: Celibacy, not by choice.
  keyword: celibacy
  tags: adult
- id: warning
  text: Bending over without warning.
  keyword: warning
  tags: adult
- id: funeral
  text: Overtaking the funeral on a bend.
  keyword: funeral
- id: codpiece
  text: A codpiece full of loose change.
  keyword: codpiece
  tags: adult
- id: audibly
  text: Suffering, audibly.
  keyword: audibly
- id: chaperone
  text: A chaperone who wants to join in.
  keyword: chaperone
  tags: adult
- id: plague
  text: The plague, but only a touch.
  keyword: plague
  tags: cruel
- id: tongs
  text: The tongs.
  keyword: tongs
  tags: cruel
- id: creditor
  text: Naming the child after a creditor.
  keyword: creditor
- id: ostrich
  text: An ostrich in a confined space.
  keyword: ostrich
  tags: starter
- id: brothel
  text: Forgetting why one came into the brothel.
  keyword: brothel
  tags: adult
- id: cake
  text: Ill-gotten cake.
  keyword: cake
- id: viscount
  text: Being bitten by a viscount.
  keyword: viscount
- id: arson
  text: Arson, as a hint.
  keyword: arson
  tags: cruel
- id: asked
  text: Undressing at the doctor’s when nobody asked.
  keyword: asked
  tags: adult
- id: tripe
  text: Tripe surprise.
  keyword: tripe
  tags: starter
- id: science
  text: Selling Grandmother to science, slightly early.
  keyword: science
  tags: cruel
- id: snoring
  text: Face-down snoring.
  keyword: snoring
- id: chauffeur
  text: A chauffeur who drives by ear.
  keyword: chauffeur
  tags: starter
- id: woodworm
  text: Woodworm in the wooden leg.
  keyword: woodworm
- id: hat
  text: A hat that ends friendships.
  keyword: hat
- id: tickling
  text: Tickling, between consenting magistrates.
  keyword: tickling
  tags: adult
- id: bedsprings
  text: Bedsprings, in waltz time.
  keyword: bedsprings
  tags: adult
- id: ship
  text: Going down with the ship, in the harbour.
  keyword: ship
- id: roof
  text: Pawning the roof.
  keyword: roof
- id: mistress
  text: A mistress who prefers the wife.
  keyword: mistress
  tags: adult
- id: key
  text: Swallowing the key.
  keyword: key
- id: furniture
  text: Human furniture.
  keyword: furniture
  tags: cruel
- id: poodle
  text: A poodle with a criminal record.
  keyword: poodle
  tags: starter
- id: zip
  text: The zip, and what it caught.
  keyword: zip
  tags: adult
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
  tags: adult
- id: haddock
  text: Eau de haddock.
  keyword: haddock
  tags: starter
- id: assassin
  text: An assassin on his first day.
  keyword: assassin
  tags: cruel
- id: cigar
  text: The wet end of the cigar.
  keyword: cigar
- id: nudity
  text: Nudity, sudden and total.
  keyword: nudity
  tags: adult
- id: pork
  text: Smuggling pork into the ballet.
  keyword: pork
- id: footman
  text: The footman’s magnificent calves.
  keyword: footman
  tags: adult
- id: costume
  text: Dying in a stupid costume.
  keyword: costume
  tags: cruel
- id: moths
  text: Ten thousand moths.
  keyword: moths
  tags: starter
- id: snail
  text: A snail, gaining.
  keyword: snail
  tags: starter
- id: flannel
  text: Flannel pyjamas, ripped off in ecstasy.
  keyword: flannel
  tags: adult
- id: crotch
  text: Squeezing past, crotch first.
  keyword: crotch
  tags: adult
- id: gap
  text: The gap in the dressing gown.
  keyword: gap
  tags: adult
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
  tags: starter
- id: witchcraft
  text: Witchcraft, probably.
  keyword: witchcraft
- id: in-laws
  text: The in-laws, indefinitely.
  keyword: in-laws
  tags: starter
- id: shovel
  text: A shovel and no questions.
  keyword: shovel
  tags: cruel
- id: catapult
  text: A catapult for surplus relatives.
  keyword: catapult
  tags: starter
- id: whisking
  text: Vigorous whisking.
  keyword: whisking
  tags: adult
- id: hippopotamus
  text: A hippopotamus, bought while drunk.
  keyword: hippopotamus
  tags: adult
- id: poisoner
  text: A poisoner with excellent references.
  keyword: poisoner
  tags: cruel
- id: american
  text: An American, explaining.
  keyword: American
- id: sandwich
  text: A sandwich of historical interest.
  keyword: sandwich
  tags: starter
- id: statue
  text: A statue of oneself, generously proportioned.
  keyword: statue
  tags: adult
- id: pause
  text: The pause before “Of course I love you”.
  keyword: pause
- id: brandy
  text: Brandy, applied externally.
  keyword: brandy
  tags: adult
- id: ventriloquist
  text: A ventriloquist at the autopsy.
  keyword: ventriloquist
  tags: cruel
- id: plaits
  text: Nose hair, in plaits.
  keyword: plaits
  tags: starter
- id: chandelier
  text: The chandelier, briefly supporting two adults.
  keyword: chandelier
  tags: adult
- id: nightgown
  text: A nightgown with a hatch.
  keyword: nightgown
  tags: adult
- id: pond
  text: Waltzing into the pond.
  keyword: pond
  tags: starter
- id: slipper
  text: A heat-seeking slipper.
  keyword: slipper
  tags: starter
- id: archbishop
  text: Mooning the Archbishop.
  keyword: Archbishop
  tags: adult
- id: itch
  text: An itch that cannot be addressed in church.
  keyword: itch
  tags: adult
- id: wax
  text: Hot wax and a misunderstanding.
  keyword: wax
  tags: adult
- id: dowry
  text: A dowry of one pig.
  keyword: dowry
- id: aroused
  text: Being slightly too aroused.
  keyword: aroused
  tags: adult
- id: maid
  text: Borrowing money from the maid.
  keyword: maid
- id: governess
  text: The last thing the governess saw.
  keyword: governess
  tags: cruel
- id: dumplings
  text: Dumplings, like fists.
  keyword: dumplings
- id: divorce
  text: A really satisfying divorce.
  keyword: divorce
- id: melon
  text: Ten minutes alone with a melon.
  keyword: melon
  tags: adult
- id: stranger
  text: Warming one’s hands on a stranger.
  keyword: stranger
  tags: adult
- id: mutiny
  text: A mutiny on a rowing boat.
  keyword: mutiny
  tags: starter
- id: penguin
  text: A penguin, hired as a waiter.
  keyword: penguin
  tags: starter
- id: crab
  text: A crab with a firm grip on the family jewels.
  keyword: crab
  tags: adult
- id: scarecrow
  text: A scarecrow one has feelings for.
  keyword: scarecrow
- id: frogs
  text: Frogs, by the hundredweight.
  keyword: frogs
  tags: starter
- id: murder
  text: Murder, within reason.
  keyword: murder
  tags: cruel
- id: queue
  text: A queue of lovers for the wardrobe.
  keyword: queue
  tags: adult
- id: intervals
  text: A short speech, with two intervals.
  keyword: intervals
- id: leg
  text: A leg, unclaimed.
  keyword: leg
  tags: cruel
- id: syphilis
  text: Syphilis, from a very good family.
  keyword: syphilis
  tags: adult
- id: hedge
  text: Being found in a hedge.
  keyword: hedge
  tags: adult
- id: tandem
  text: Sharing a tandem with one’s enemy.
  keyword: tandem
- id: hangover
  text: The hangover of a lifetime.
  keyword: hangover
  tags: adult
- id: shepherdess
  text: Dressing as a shepherdess.
  keyword: shepherdess
- id: inbreeding
  text: Two hundred years of inbreeding.
  keyword: inbreeding
  tags: adult
- id: sideburns
  text: A mouthful of someone else’s sideburns.
  keyword: sideburns
- id: striptease
  text: An exceptionally slow striptease.
  keyword: striptease
  tags: adult
- id: vet
  text: The vet, since he was here anyway.
  keyword: vet
  tags: starter
- id: duck
  text: Punching a duck.
  keyword: duck
  tags: cruel
- id: nostrils
  text: Nostrils one could park a carriage in.
  keyword: nostrils
