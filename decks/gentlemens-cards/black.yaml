- id: club-rule
  text: The club has only one rule, and it concerns ___.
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
- id: autopsy-surprise
  text: The post-mortem was entirely routine until we got to ___.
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
  text: What do we keep in the locked room?
- id: lifeboat-order
  text: Into the lifeboats! Women and children first, then ___.
- id: fortune-source
  text: We don’t like to talk about it, but the family made its money from ___.
- id: anyone-object
  text: “If anyone knows why these two should not be wed…” All eyes turned to ___.
- id: gentleman-caller
  text: There is a man at the door, sir. He says it’s about ___.
- id: queen-unamused
  text: What finally amused the Queen?
- id: expedition-diary
  text: Expedition diary, day 94. The dogs are eaten. Only the thought of ___ keeps us going.
- id: holmes-deduces
  text: From the state of your knees, sir, I deduce ___.
- id: daughters-hand
  text: You wish to marry my daughter? And what can you offer her, apart from ___?
- id: hotel-review
  text: Charming hotel, splendid views. One star deducted for ___.
- id: confession
  text: Forgive me, Father, for I have enjoyed ___.
- id: new-perfume
  text: '*Indiscretion*: the new fragrance, with notes of sandalwood and ___.'
- id: minister-resigns
  text: The Minister has resigned in order to spend more time with ___.
- id: no-guns
  text: We have no bullets left, men. We shall have to rely on ___.
- id: annulment
  text: On what grounds was the marriage annulled?
- id: portrait-request
  text: It is a fine likeness, but could you paint out ___?
- id: children-today
  text: Children today are soft. At their age, all I had was ___.
- id: fortune-teller
  text: I see a tall, dark stranger. I see a long voyage. I see… oh dear. I see ___.
- id: french-word
  text: The French, naturally, have a word for ___.
- id: ruined-christmas
  text: What ruined Christmas this year?
- id: dress-code
  text: Dinner is at eight. Black tie. Guests are asked to provide ___.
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
  text: And that, children, is why we never trust a man who offers us ___.
- id: bank-manager
  text: Let me see if I follow, sir. You want the bank to lend you £40,000 for ___?
- id: under-the-blanket
  text: What is the Prime Minister hiding under that blanket?
- id: in-the-mood
  text: Not tonight, Henry. I am still recovering from ___.
- id: telegram
  text: ARRIVED SAFELY STOP DO NOT TELL MOTHER ABOUT ___ STOP
- id: dear-sir
  text: Sir, I have taken your newspaper for fifty years, but I draw the line at ___.
- id: village-fete
  text: After last year, the village fête will go ahead without ___.
- id: stiff-upper-lip
  text: What do the English have instead of therapy?
- id: ghost-unfinished
  text: Every night the Grey Lady walks these halls, complaining about ___.
- id: royal-society
  text: Gentlemen of the Academy, I have succeeded in generating electricity from ___.
- id: wine-tasting
  text: Ah, the ’74. Full-bodied, a little oaky, and one is left with a distinct impression of ___.
- id: first-sight
  text: It was love at first sight. At second sight, I noticed ___.
- id: surrender-terms
  text: The enemy will surrender at dawn, provided we put a stop to ___.
- id: honeymoon-short
  text: Why are they back from the honeymoon already?
- id: best-man
  text: I have known the groom for twenty years, and I have been asked not to mention ___.
- id: the-talk
  text: Sit down, my boy. You are of an age when you may start having thoughts about ___.
- id: lost-property
  text: Would the member responsible for ___ kindly see the Secretary, and bring a mop.
- id: knighthood
  text: Arise, Sir Reginald, knighted for services to ___.
- id: last-request
  text: The condemned man declined a cigarette and asked instead for ___.
- id: upper-classes
  text: What separates us from the animals?
- id: economies
  text: Times are hard. We have sold the silver and sacked the cook, but I will not give up ___.
- id: captain-speaking
  text: This is your captain. There is no cause for alarm, but has any passenger experience of ___?
- id: tomb-opened
  text: After three thousand years, the Pharaoh’s tomb was opened to reveal ___.
- id: lowered-fan
  text: She leaned close, lowered her fan and whispered, “Meet me in the stables. I’ve arranged ___.”
- id: midlife
  text: What has Father taken up since he turned fifty?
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
  text: Keep your eyes shut, darling! You remember how you once mentioned ___?
- id: drunk-purchase
  text: What seemed a marvellous idea after the third bottle?
- id: spy-talk
  text: So, you refuse to talk. Igor! Introduce our guest to ___.
- id: how-dare-you
  text: How dare you accuse me of ___[1], sir! On an unrelated note, what would you charge for ___[1]?
- id: family-motto
  text: My grandfather was ruined by ___[1]. My father was ruined by ___[1]. I have a good feeling about it, though.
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
  text: For our anniversary I gave her ___. She retaliated with ___.
- id: understudy
  text: Owing to ___, tonight’s performance of *Hamlet* will be replaced by ___.
- id: three-acts
  text: 'An opera in three acts: he falls in love with ___, is betrayed by ___ and dies of ___.'
- id: three-ages
  text: At twenty I dreamed of ___. At forty I settled for ___. At eighty I am kept alive by ___.
- id: the-plan
  text: The plan is simple. I distract the guards with ___, you see to ___, and we blame it all on ___.
