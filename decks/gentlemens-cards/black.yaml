- id: club-rule
  text: The club does not admit women, for fear they would put a stop to ___.
  tags: cruel
- id: died-as-lived
  text: 'He died as he lived: apologising for ___.'
  tags: starter
- id: not-what-it-looks
  text: Darling, I can explain. I was only showing her ___.
  tags: adult
- id: butler-resigns
  text: Why has the butler resigned?
  tags: starter
- id: eldest-son
  text: To my eldest son I leave the house. To my youngest, who knows what he did, I leave ___.
- id: doctor-prescribes
  text: The doctor has prescribed sea air, bed rest and ___.
- id: wedding-night
  text: Nothing my mother told me about the wedding night prepared me for ___.
  tags: adult
- id: lonely-hearts
  text: Gentleman, 58, own teeth, seeks lady who is not put off by ___.
  tags: adult
- id: coroner
  text: The coroner blamed ___, then asked for a moment to stop laughing.
  tags: cruel
- id: empire-built
  text: What really built the Empire?
- id: ladies-withdrawn
  text: Now that the ladies have withdrawn, gentlemen, who’s for ___?
  tags: adult
- id: never-cried
  text: I saw my father cry only once, and it was over ___.
- id: marriage-secret
  text: The secret of our long marriage? Patience, respect and ___.
  tags: starter
- id: merciful-court
  text: The court is merciful. You may choose between ten years in prison and ___.
  tags: starter
- id: memoirs
  text: My memoirs run to three volumes, two of them about ___.
- id: locked-room
  text: You may go anywhere in the castle, my dear, except the room I keep for ___.
- id: lifeboat-room
  text: I am sorry, madam, there is no room in the lifeboat. We need the space for ___.
  tags: cruel
- id: fortune-source
  text: We don’t like to talk about it, but the family made its money from ___.
- id: anyone-object
  text: Stop the wedding! The bride deserves to know about ___!
  tags: adult
- id: gentleman-caller
  text: There is a man at the door, sir. He says it’s about ___.
- id: queen-unamused
  text: What finally amused the Queen?
- id: expedition-diary
  text: Expedition diary, day 94. The dogs are eaten. Only the thought of ___ keeps us going.
  tags: cruel
- id: state-of-knees
  text: Elementary, Doctor. Those marks on his knees can only be explained by ___.
  tags: adult
- id: daughters-hand
  text: You wish to marry my daughter? And what can you offer her, apart from ___?
- id: hotel-review
  text: Charming hotel, splendid views. One star deducted for ___.
- id: confession
  text: Forgive me, Father, for I have enjoyed ___.
  tags: adult
- id: olympic-gold
  text: We came last in everything else, but we did win gold for ___.
- id: minister-resigns
  text: The Minister has resigned in order to devote more time to ___.
  tags: starter
- id: no-guns
  text: We have no bullets left, men. We shall have to rely on ___.
  tags: starter
- id: annulment
  text: On what grounds was the marriage annulled?
  tags: adult
- id: coat-of-arms
  text: Our coat of arms shows two lions recoiling from ___.
- id: insurers
  text: We regret, sir, that your policy covers fire, flood and locusts, but not ___.
  tags: starter
- id: fortune-teller
  text: I see a tall, dark stranger. I see a long voyage. I see… oh dear. I see ___.
- id: money-happiness
  text: Money cannot buy happiness, but it does pay for ___.
- id: family-christmas
  text: It isn’t really Christmas until someone brings up ___.
- id: manor-for-sale
  text: 'For sale: manor house, forty rooms. Very cheap, on account of ___.'
  tags: starter
- id: nothing-to-declare
  text: “Anything to declare, sir?” “Only ___.”
- id: heaven
  text: I have seen Heaven, and frankly it is mostly ___.
  tags: starter
- id: after-dark
  text: What is twopence extra at Madame Fifi’s?
  tags: adult
- id: gravestone
  text: Here lies Sir Edmund, who thought he could handle ___.
- id: late-husband
  text: Your late husband is with us, madam. He says the only thing he misses is ___.
  tags: starter
- id: bedtime-story
  text: And they all lived happily ever after, until the princess found out about ___.
- id: bank-manager
  text: Let me see if I follow, sir. You want the bank to lend you £40,000 for ___?
- id: royal-visit
  text: The King will be here in five minutes! For God’s sake, do something about ___!
  tags: starter
- id: in-the-mood
  text: Not tonight, Henry. I am still recovering from ___.
  tags: adult
- id: telegram
  text: ARRIVED SAFELY STOP DO NOT TELL MOTHER ABOUT ___ STOP
- id: dear-sir
  text: Sir, I have taken your newspaper for fifty years, but I draw the line at ___.
- id: village-fete
  text: After last year, the village fête will have a separate tent for ___.
- id: stiff-upper-lip
  text: What do the English have instead of therapy?
  tags: starter
- id: ghost-unfinished
  text: Every night the Grey Lady walks these halls, complaining about ___.
- id: royal-society
  text: Gentlemen of the Academy, I have succeeded in generating electricity from ___.
- id: major-expelled
  text: What finally got the Major thrown out of the club?
- id: jilted
  text: I would marry you tomorrow, Cecil, if it were not for ___.
  tags: starter
- id: surrender-terms
  text: The enemy held out for nine months. Then we threatened them with ___.
- id: honeymoon-short
  text: Why are they back from the honeymoon already?
  tags: adult
- id: best-man
  text: I have known the groom for twenty years, and I have been asked not to mention ___.
- id: family-curse
  text: Every old family has its curse. Ours is ___.
  tags: starter
- id: bring-a-mop
  text: Would the member responsible for ___ kindly report to the Secretary, and bring a mop?
- id: this-medal
  text: And this medal, my dear, I was given for ___.
- id: last-request
  text: The condemned man declined a cigarette. His last wish involved ___.
  tags: cruel
- id: upper-classes
  text: What separates us from the animals?
- id: economies
  text: Times are hard. We have sold the silver and sacked the cook, but I will not give up ___.
- id: captain-speaking
  text: This is your captain. There is no cause for alarm, but has any passenger experience of ___?
- id: tomb-opened
  text: These hieroglyphs are quite clear. The Pharaoh was obsessed with ___.
- id: lowered-fan
  text: She lowered her fan and whispered, “My husband refuses even to discuss ___.”
  tags: adult
- id: midlife
  text: Some men turn fifty and buy a yacht. Father has turned to ___.
- id: charity-appeal
  text: Just one shilling a month can save a distressed aristocrat from ___.
- id: eleventh
  text: There was an eleventh commandment, but Moses was rather fond of ___.
- id: new-sport
  text: What is all the rage among the better families this season?
- id: guests-leave
  text: How does one get the last guests to leave?
  tags: starter
- id: great-age
  text: Lady Agatha, 104, puts her great age down to ___.
  tags: starter
- id: reference
  text: Mary was with us for six years. She is clean, punctual and no stranger to ___.
  tags: adult
- id: birthday-surprise
  text: Keep your eyes shut, darling! You remember how you’ve always been curious about ___?
- id: drunk-purchase
  text: What seemed a marvellous idea after the third bottle?
  tags: adult
- id: spy-talk
  text: So, you refuse to talk. Igor! Introduce our guest to ___.
  tags: cruel
- id: how-dare-you
  text: I am appalled, sir, by ___[1]! Appalled! And what do you charge for ___[1]?
  tags: adult
- id: family-ruin
  text: My grandfather was ruined by ___[1]. My father was ruined by ___[1]. But I have a system.
- id: came-for
  text: I married him for ___. I poisoned him because of ___.
  tags: cruel
- id: evening-programme
  text: The evening began with ___ and ended, as the police report notes, with ___.
- id: old-remedy
  text: Nanny always said there is no better cure for ___ than ___.
- id: cause-of-war
  text: Historians agree that the war began over ___ and was ended by ___.
- id: in-the-dark
  text: In the dark, Inspector, anyone might mistake ___ for ___.
- id: last-straw
  text: I can put up with ___, Margaret. What I cannot forgive is ___.
  tags: starter
- id: slippery-slope
  text: If we allow ___, the next thing you know the servants will want time off for ___.
- id: doctors-ban
  text: The doctor has made me give up ___, so now I live for ___.
- id: gift-exchange
  text: For our anniversary I surprised her with ___. She retaliated with ___.
- id: obituary
  text: We wish to correct yesterday’s obituary. Sir Hugh was famous not for ___ but for ___.
  tags: starter
- id: case-solved
  text: I have solved it, Inspector. The motive was ___, the weapon was ___, and the alibi was ___.
  tags: cruel
- id: three-ages
  text: At twenty I dreamed of ___. At forty I settled for ___. At eighty I am kept alive by ___.
- id: the-plan
  text: The plan is simple. I distract the guards with ___, you threaten the manager with ___, and we blame it all on ___.
