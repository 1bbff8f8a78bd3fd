# What deckkit itself prints, in Arabic. Model-written, with no native review.

# Sheets
sheet-front: الورقة {sheet} من {sheets}، الوجه
sheet-back: الورقة {sheet} من {sheets}، الظهر
sheet-both: الورقة {sheet} من {sheets}، الوجه والظهر
sheet-gutterfold: اطوِ عند الخط المتقطع وألصق، ثم قُصّ
sheet-booklet: كتيّب القواعد
sheet-ruler: 50 مم بالحجم الفعلي
sheet-fold: اطوِ عند العلامات المنقّطة، ورتّب الصفحات، ثم دبّس

# Web site
site-advice: "كل حزمة ملف PDF واحد: ورقة أولى فيها التعليمات، ثم كل ما يلزم طبعه. اختر الورق الذي يناسب طابعتك."
site-whole: اللعبة كاملة
site-colour: بالألوان الكاملة
site-ink-saver: توفير الحبر
site-cards: البطاقات
site-games: ألعاب أخرى
site-size: "{n, number} م.ب"

# Cards
pick: اختر {n}
pick-order: تُقرأ البطاقة السفلى أولًا

# Counts
players-range: من {least} إلى {most, plural, one {لاعب واحد} two {لاعبَين} few {# لاعبين} many {# لاعبًا} other {# لاعب}}
players-exact: "{n, plural, one {لاعب واحد} two {لاعبان} few {# لاعبين} many {# لاعبًا} other {# لاعب}}"
players-open: "{least, plural, one {لاعب واحد} two {لاعبان} few {# لاعبين} many {# لاعبًا} other {# لاعب}} أو أكثر"
expansion: توسعة
count-cards: "{n, plural, one {بطاقة واحدة} two {بطاقتان} few {# بطاقات} many {# بطاقة} other {# بطاقة}}"
count-white: "{n, plural, one {بطاقة بيضاء واحدة} two {بطاقتان بيضاوان} few {# بطاقات بيضاء} many {# بطاقة بيضاء} other {# بطاقة بيضاء}}"
count-black: "{n, plural, one {بطاقة سوداء واحدة} two {بطاقتان سوداوان} few {# بطاقات سوداء} many {# بطاقة سوداء} other {# بطاقة سوداء}}"
count-playing: "{n, plural, one {ورقة لعب واحدة} two {ورقتا لعب} few {# أوراق لعب} many {# ورقة لعب} other {# ورقة لعب}}"
count-jokers: "{n, plural, one {ورقة جوكر واحدة} two {ورقتا جوكر} few {# أوراق جوكر} many {# ورقة جوكر} other {# ورقة جوكر}}"
count-king: "{n, plural, one {بطاقة الملك} two {بطاقتا الملك} few {# بطاقات باسم الملك} many {# بطاقة باسم الملك} other {# بطاقة باسم الملك}}"
count-peasant: "{n, plural, one {بطاقة الفلاح} two {بطاقتا الفلاح} few {# بطاقات باسم الفلاح} many {# بطاقة باسم الفلاح} other {# بطاقة باسم الفلاح}}"
count-ideas: "{n, plural, one {بطاقة أفكار الملك} two {بطاقتا أفكار الملك} few {# بطاقات لأفكار الملك} many {# بطاقة لأفكار الملك} other {# بطاقة لأفكار الملك}}"
count-rules: "{n, plural, one {بطاقة قواعد واحدة} two {بطاقتا قواعد} few {# بطاقات قواعد} many {# بطاقة قواعد} other {# بطاقة قواعد}}"
count-rules-two-sided: "{n, plural, one {بطاقة قواعد بوجهين} two {بطاقتا قواعد بوجهين} few {# بطاقات قواعد بوجهين} many {# بطاقة قواعد بوجهين} other {# بطاقة قواعد بوجهين}}"

# Booklet
booklet-title: قواعد اللعبة
booklet-contents: المحتويات
booklet-notes: قواعدنا الخاصة
booklet-translators: "ترجمة: {names}"

# Box
box-number: العلبة {box} من {boxes}
box-contents: في هذه العلبة
box-booklet: كتيّب قواعد واحد
box-cut: قصّ
box-crease: تحزيز وطيّ
box-glue: لصق (المساحة الفارغة)
box-ticks: "تمتد كل طيّة بين علامتين متقطعتين: صِل بينهما بمسطرة. قُصّ بمحاذاة الخطوط من الداخل."
box-spacer: اطوِ الشريط الفارغ على شكل مجرى، وضعه خلف البطاقات ليملأ الفراغ.
box-steps: |
  اطبع على ورق مقوّى من 250 إلى 300 غ/م²، بالحجم الفعلي.
  حزّز الخطوط المتقطعة، ثم قُصّ الخطوط المتصلة والشقّين في الغطاء.
  اطوِ كل الطيّات والوجه المطبوع إلى الخارج.
  ألصق اللسان الطويل الفارغ داخل الجدار المقابل.
  اطوِ الألسنة السفلية الصغيرة، ثم اللسان الفارغ، وألصق القاعدة عليه.
  ضع البطاقات، واطوِ الألسنة العلوية، وأدخل طرف الغطاء.

# Two-piece box
box-tray: القاعدة
box-lid: الغطاء
box-dividers: الفواصل
box-piece: الورقة {sheet} من {sheets}
box-tray-steps: |
  اطبع على ورق مقوّى من 300 غ/م² أو أكثر، بالحجم الفعلي.
  حزّز الخطوط المتقطعة، ثم قُصّ الخطوط المتصلة.
  اطوِ كل الطيّات والوجه المطبوع إلى الخارج.
  ألصق كل لسان فارغ داخل الجدار المجاور أو القاعدة.
  أوقف البطاقات على حافتها الطويلة، وضع فاصلًا قبل كل نوع، ثم ضع الغطاء.

# The kit's cover
kit-title: اطبع والعب
kit-cover: هذه الصفحة
kit-cards: البطاقات
kit-backs: ظهور البطاقات
kit-box: العلبة
kit-need: ستحتاج إلى
kit-sheets: "{n, plural, one {ورقة واحدة} two {ورقتان} few {# أوراق} many {# ورقة} other {# ورقة}}"
kit-plain: ورق عادي
kit-light-card: ورق مقوّى خفيف، 200 غ/م²
kit-card: ورق مقوّى، 250 إلى 300 غ/م²
kit-sleeves: "{n, plural, one {غلاف بطاقة واحد} two {غلافا بطاقات} few {# أغلفة بطاقات} many {# غلافًا للبطاقات} other {# غلاف للبطاقات}}"
kit-knife: مشرط ومسطرة معدنية
kit-glue: صمغ
kit-stapler: دبّاسة
kit-print: ماذا تطبع
kit-pages: "الصفحات: {pages}"
kit-same-sheets: الأوراق نفسها
kit-one-side: وجه واحد
kit-both-sides: على الوجهين
kit-flip-long: القلب على الحافة الطويلة
kit-flip-short: القلب على الحافة القصيرة
kit-actual-size: اطبع على {paper} بالحجم الفعلي (100%)، دون «ملاءمة الصفحة».
kit-steps: طريقة الصنع
kit-step-print: اطبع ورقة واحدة أولًا، وتحقّق من المسطرة.
kit-step-fold: اطوِ كل ورقة بطاقات وألصقها.
kit-step-cut: قُصّ البطاقات عند العلامات.
kit-step-booklet: قُصّ الكتيّب ورتّبه واطوِه ودبّسه.
kit-step-score: حزّز طيّات العلبة، ثم قُصّها.
kit-step-glue: اطوِ العلبة وألصقها، ثم املأها.
