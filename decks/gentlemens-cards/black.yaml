- id: club-rule
  text: The club does not admit women, for fear they would put a stop to ___.
- id: died-as-lived
  text: 'He died as he lived: apologising for ___.'
- id: not-what-it-looks
  text: Darling, I can explain. I was only showing her ___.
- id: butler-resigns
  text: Why has the butler resigned?
- id: eldest-son
  text: To my eldest son I leave the house. To my youngest, who knows what he did, I leave ___.
- id: doctor-prescribes
  text: The doctor has prescribed sea air, bed rest and ___.
- id: wedding-night
  text: Nothing my mother told me about the wedding night prepared me for ___.
- id: lonely-hearts
  text: Gentleman, 58, own teeth, seeks lady who is not put off by ___.
- id: coroner
  text: The coroner blamed ___, then asked for a moment to stop laughing.
- id: empire-built
  text: What really built the Empire?
- id: ladies-withdrawn
  text: Now that the ladies have withdrawn, gentlemen, who’s for ___?
- id: never-cried
  text: I saw my father cry only once, and it was over ___.
- id: marriage-secret
  text: The secret of our long marriage? Patience, respect and ___.
- id: your-honour
  text: In my defence, my lord, I had been promised ___.
- id: school-report
  text: Your son is hopeless at Latin, but shows a worrying gift for ___.
- id: locked-room
  text: You may go anywhere in the castle, my dear, except the room I keep for ___.
- id: lifeboat-room
  text: I am sorry, madam, there is no room in the lifeboat. We need the space for ___.
- id: fortune-source
  text: We don’t like to talk about it, but the family made its money from ___.
- id: anyone-object
  text: Stop the wedding! The bride deserves to know about ___!
- id: gentleman-caller
  text: There is a man at the door, sir. He says it’s about ___.
- id: queen-unamused
  text: What finally amused the Queen?
- id: expedition-diary
  text: Expedition diary, day 94. The dogs are eaten. Only the thought of ___ keeps us going.
- id: state-of-knees
  text: Elementary, Doctor. Those marks on his knees can only be explained by ___.
- id: daughters-hand
  text: You wish to marry my daughter? And what can you offer her, apart from ___?
- id: hotel-review
  text: Charming hotel, splendid views. One star deducted for ___.
- id: confession
  text: Forgive me, Father, for I have enjoyed ___.
- id: new-perfume
  text: '*Indiscretion*: the new fragrance, with notes of sandalwood and ___.'
- id: minister-resigns
  text: The Minister has resigned in order to devote more time to ___.
- id: no-guns
  text: We have no bullets left, men. We shall have to rely on ___.
- id: annulment
  text: On what grounds was the marriage annulled?
- id: coat-of-arms
  text: Our coat of arms shows two lions recoiling from ___.
- id: children-today
  text: Children today are soft. At their age, all I had was ___.
- id: fortune-teller
  text: I see a tall, dark stranger. I see a long voyage. I see… oh dear. I see ___.
- id: french-word
  text: The French, naturally, have a word for ___.
- id: family-christmas
  text: It isn’t really Christmas until someone brings up ___.
- id: dress-code
  text: Dinner is at eight. Black tie. Guests are asked not to scream at the sight of ___.
- id: nothing-to-declare
  text: “Anything to declare, sir?” “Only ___.”
- id: heaven
  text: I have seen Heaven, and frankly I was not expecting ___.
- id: after-dark
  text: What is twopence extra at Madame Fifi’s?
- id: gravestone
  text: Here lies Sir Edmund, who thought he could handle ___.
- id: finishing-school
  text: At finishing school, a young lady learns to smile through ___.
- id: bedtime-story
  text: And they all lived happily ever after, until the princess found out about ___.
- id: bank-manager
  text: Let me see if I follow, sir. You want the bank to lend you £40,000 for ___?
- id: royal-visit
  text: The King will be here in five minutes! For God’s sake, do something about ___!
- id: in-the-mood
  text: Not tonight, Henry. I am still recovering from ___.
- id: telegram
  text: ARRIVED SAFELY STOP DO NOT TELL MOTHER ABOUT ___ STOP
- id: dear-sir
  text: Sir, I have taken your newspaper for fifty years, but I draw the line at ___.
- id: village-fete
  text: After last year, the village fête will have a separate tent for ___.
- id: stiff-upper-lip
  text: What do the English have instead of therapy?
- id: ghost-unfinished
  text: Every night the Grey Lady walks these halls, complaining about ___.
- id: royal-society
  text: Gentlemen of the Academy, I have succeeded in generating electricity from ___.
- id: wine-tasting
  text: Ah, the ’74. One sip and I am put in mind of ___.
- id: first-sight
  text: It was love at first sight. At second sight, I noticed ___.
- id: surrender-terms
  text: The enemy held out for nine months. Then we threatened them with ___.
- id: honeymoon-short
  text: Why are they back from the honeymoon already?
- id: best-man
  text: I have known the groom for twenty years, and I have been asked not to mention ___.
- id: the-talk
  text: Sit down, my boy. You are of an age when you may start having thoughts about ___.
- id: bring-a-mop
  text: Would the member responsible for ___ kindly report to the Secretary, and bring a mop?
- id: knighthood
  text: Arise, Sir Reginald! The nation will never forget ___, however hard it tries.
- id: last-request
  text: The condemned man declined a cigarette and asked instead for ___.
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
- id: midlife
  text: Some men turn fifty and buy a yacht. Father has turned to ___.
- id: charity-appeal
  text: Just one shilling a month can provide a distressed aristocrat with ___.
- id: eleventh
  text: There was an eleventh commandment, but Moses was rather fond of ___.
- id: not-angry
  text: Your mother and I are not angry. We simply want to understand ___.
- id: guests-leave
  text: How does one get the last guests to leave?
- id: good-news
  text: The good news is that the operation was a success. The bad news involves ___.
- id: reference
  text: Mary was with us for six years. She is clean, punctual and no stranger to ___.
- id: birthday-surprise
  text: Keep your eyes shut, darling! You remember how you’ve always been curious about ___?
- id: drunk-purchase
  text: What seemed a marvellous idea after the third bottle?
- id: spy-talk
  text: So, you refuse to talk. Igor! Introduce our guest to ___.
- id: how-dare-you
  text: I am appalled, sir, by ___[1]! Appalled! And what do you charge for ___[1]?
- id: family-ruin
  text: My grandfather was ruined by ___[1]. My father was ruined by ___[1]. But I have a system.
- id: came-for
  text: I married him for ___. I poisoned him because of ___.
- id: evening-programme
  text: The evening began with ___ and ended, as the police report notes, with ___.
- id: old-remedy
  text: Nanny always said there is no better cure for ___ than ___.
- id: fair-trade
  text: Under the peace treaty, France gets ___ and we are left with ___.
- id: in-the-dark
  text: In the dark, Inspector, anyone might mistake ___ for ___.
- id: two-kinds
  text: A gentleman may be forgiven ___, but never ___.
- id: slippery-slope
  text: If we allow ___, the next thing you know the servants will be demanding ___.
- id: tonights-lecture
  text: In tonight’s lecture, the Professor will explain ___ with the aid of ___.
- id: gift-exchange
  text: For our anniversary I surprised her with ___. She retaliated with ___.
- id: understudy
  text: Owing to ___, tonight’s performance of *Hamlet* will be replaced by ___.
- id: three-acts
  text: 'An opera in three acts: he falls in love with ___, is betrayed by ___ and dies of ___.'
- id: three-ages
  text: At twenty I dreamed of ___. At forty I settled for ___. At eighty I am kept alive by ___.
- id: the-plan
  text: The plan is simple. I distract the guards with ___, you threaten the manager with ___, and we blame it all on ___.
