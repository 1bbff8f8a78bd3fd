# What deckkit itself prints, in Hebrew. Model-written, with no native review.

# Sheets
sheet-front: גיליון {sheet} מתוך {sheets}, צד קדמי
sheet-back: גיליון {sheet} מתוך {sheets}, צד אחורי
sheet-both: גיליון {sheet} מתוך {sheets}, שני הצדדים
sheet-gutterfold: קפלו בקו המקווקו, הדביקו ואז גזרו
sheet-booklet: חוברת חוקים
sheet-ruler: 50 מ״מ בגודל אמיתי
sheet-fold: קפלו בסימני הנקודות, סדרו לפי העמודים והדקו

# Web site
site-advice: "כל ערכה היא קובץ PDF אחד: דף ראשון עם הוראות, ואחריו כל מה שצריך להדפיס. בחרו את הנייר שמתאים למדפסת שלכם."
site-whole: המשחק המלא
site-colour: צבע מלא
site-ink-saver: חסכוני בדיו
site-cards: הקלפים
site-games: משחקים נוספים
site-size: "{n, number} מ״ב"

# Cards
pick: בחרו {n}
pick-order: הקלף התחתון נקרא ראשון

# Counts
players-range: "{least} עד {most} שחקנים"
players-exact: "{n, plural, one {שחקן אחד} two {שני שחקנים} other {# שחקנים}}"
players-open: "{least, plural, one {שחקן אחד} two {שני שחקנים} other {# שחקנים}} או יותר"
expansion: הרחבה
count-cards: "{n, plural, one {קלף אחד} two {שני קלפים} other {# קלפים}}"
count-white: "{n, plural, one {קלף לבן אחד} two {שני קלפים לבנים} other {# קלפים לבנים}}"
count-black: "{n, plural, one {קלף שחור אחד} two {שני קלפים שחורים} other {# קלפים שחורים}}"
count-playing: "{n, plural, one {קלף משחק אחד} two {שני קלפי משחק} other {# קלפי משחק}}"
count-jokers: "{n, plural, one {ג׳וקר אחד} two {שני ג׳וקרים} other {# ג׳וקרים}}"
count-king: "{n, plural, one {קלף המלך} two {שני קלפי המלך} other {# קלפי המלך}}"
count-peasant: "{n, plural, one {קלף האיכר} two {שני קלפי האיכר} other {# קלפי האיכר}}"
count-ideas: "{n, plural, one {קלף רעיונות בשביל המלך} two {שני קלפי רעיונות בשביל המלך} other {# קלפי רעיונות בשביל המלך}}"
count-rules: "{n, plural, one {קלף חוקים אחד} two {שני קלפי חוקים} other {# קלפי חוקים}}"
count-rules-two-sided: "{n, plural, one {קלף חוקים דו־צדדי אחד} two {שני קלפי חוקים דו־צדדיים} other {# קלפי חוקים דו־צדדיים}}"

# Booklet
booklet-title: חוקי המשחק
booklet-contents: תוכן העניינים
booklet-notes: חוקי הבית
booklet-translators: "תרגום: {names}"

# Box
box-number: קופסה {box} מתוך {boxes}
box-contents: בקופסה
box-booklet: חוברת חוקים אחת
box-cut: גזירה
box-crease: חריצה וקיפול
box-glue: הדבקה (השטח הריק)
box-ticks: "כל קפל עובר בין שני סימנים מקווקווים: חברו אותם בסרגל. גזרו צמוד לקווים, מבפנים."
box-spacer: קפלו את הרצועה הריקה לצורת תעלה, והעמידו אותה מאחורי הקלפים למילוי הרווח.
box-steps: |
  הדפיסו על בריסטול של 250 עד 300 גרם, בגודל אמיתי.
  חרצו את הקווים המקווקווים, ואז גזרו את הקווים הרציפים ואת שני החריצים במכסה.
  קפלו את כל הקפלים כשהצד המודפס פונה החוצה.
  הדביקו את הלשונית הריקה הארוכה בצד הפנימי של הדופן הנגדית.
  קפלו את הלשוניות התחתונות הקטנות, אחריהן את הריקה, והדביקו עליה את הבסיס.
  הכניסו את הקלפים, קפלו את הלשוניות העליונות וסגרו את המכסה.

# Two-piece box
box-tray: תחתית
box-lid: מכסה
box-dividers: חוצצים
box-piece: גיליון {sheet} מתוך {sheets}
box-tray-steps: |
  הדפיסו על בריסטול של 300 גרם ומעלה, בגודל אמיתי.
  חרצו את הקווים המקווקווים, ואז גזרו את הקווים הרציפים.
  קפלו את כל הקפלים כשהצד המודפס פונה החוצה.
  הדביקו כל לשונית ריקה בצד הפנימי של הדופן או הבסיס שלידה.
  העמידו את הקלפים על הצלע הארוכה, עם חוצץ לפני כל סוג, וסגרו במכסה.

# The kit's cover
kit-title: מדפיסים ומשחקים
kit-cover: העמוד הזה
kit-cards: קלפים
kit-backs: גב הקלפים
kit-box: קופסה
kit-need: מה צריך
kit-sheets: "{n, plural, one {גיליון אחד} two {שני גיליונות} other {# גיליונות}}"
kit-plain: נייר רגיל
kit-light-card: בריסטול דק, 200 גרם
kit-card: בריסטול, 250 עד 300 גרם
kit-sleeves: "{n, plural, one {מגן קלפים אחד} two {שני מגני קלפים} other {# מגני קלפים}}"
kit-knife: סכין יפנית וסרגל מתכת
kit-glue: דבק
kit-stapler: שדכן
kit-print: מה להדפיס
kit-pages: "עמודים: {pages}"
kit-same-sheets: אותם גיליונות
kit-one-side: צד אחד
kit-both-sides: דו־צדדי
kit-flip-long: היפוך בצד הארוך
kit-flip-short: היפוך בצד הקצר
kit-actual-size: הדפיסו על {paper} בגודל אמיתי (100%), בלי ״התאמה לעמוד״.
kit-steps: איך מכינים
kit-step-print: הדפיסו תחילה גיליון אחד ובדקו את הסרגל.
kit-step-fold: קפלו כל גיליון קלפים והדביקו אותו.
kit-step-cut: גזרו את הקלפים לפי הסימנים.
kit-step-booklet: גזרו, סדרו, קפלו והדקו את החוברת.
kit-step-score: חרצו את קפלי הקופסה, ואז גזרו אותה.
kit-step-glue: קפלו והדביקו את הקופסה, ומלאו אותה.
