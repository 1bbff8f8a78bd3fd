# What deckkit itself prints, in Ukrainian. Model-written, with no native review.

# Sheets
sheet-front: Аркуш {sheet} з {sheets}, лицьовий бік
sheet-back: Аркуш {sheet} з {sheets}, зворот
sheet-both: Аркуш {sheet} з {sheets}, обидва боки
sheet-gutterfold: Зігніть по пунктиру, склейте й виріжте
sheet-booklet: Книжечка правил
sheet-ruler: 50 мм у справжньому розмірі
sheet-fold: Зігніть по крапках, вкладіть за порядком сторінок, скріпіть

# Web site
site-advice: "Кожен набір — це один PDF: перший аркуш з інструкцією, а далі все, що треба надрукувати. Оберіть папір для свого принтера."
site-whole: Уся гра
site-colour: У кольорі
site-ink-saver: Економія чорнила
site-cards: Карти
site-games: Інші ігри
site-size: "{n, number} МБ"

# Cards
pick: Оберіть {n}
pick-order: Нижню карту читають першою

# Counts
players-range: "{least}–{most, plural, one {# гравець} few {# гравці} many {# гравців} other {# гравця}}"
players-exact: "{n, plural, one {# гравець} few {# гравці} many {# гравців} other {# гравця}}"
players-open: "{least} або більше гравців"
expansion: Доповнення
count-cards: "{n, plural, one {# карта} few {# карти} many {# карт} other {# карти}}"
count-white: "{n, plural, one {# біла карта} few {# білі карти} many {# білих карт} other {# білої карти}}"
count-black: "{n, plural, one {# чорна карта} few {# чорні карти} many {# чорних карт} other {# чорної карти}}"
count-playing: "{n, plural, one {# гральна карта} few {# гральні карти} many {# гральних карт} other {# гральної карти}}"
count-jokers: "{n, plural, one {# джокер} few {# джокери} many {# джокерів} other {# джокера}}"
count-king: "{n, plural, one {# карта «Король»} few {# карти «Король»} many {# карт «Король»} other {# карти «Король»}}"
count-peasant: "{n, plural, one {# карта «Селянин»} few {# карти «Селянин»} many {# карт «Селянин»} other {# карти «Селянин»}}"
count-ideas: "{n, plural, one {# карта «Ідеї для Короля»} few {# карти «Ідеї для Короля»} many {# карт «Ідеї для Короля»} other {# карти «Ідеї для Короля»}}"
count-rules: "{n, plural, one {# карта правил} few {# карти правил} many {# карт правил} other {# карти правил}}"
count-rules-two-sided: "{n, plural, one {# двобічна карта правил} few {# двобічні карти правил} many {# двобічних карт правил} other {# двобічної карти правил}}"

# Booklet
booklet-title: Правила гри
booklet-contents: Зміст
booklet-notes: Домашні правила
booklet-translators: "Переклад: {names}"

# Box
box-number: Коробка {box} з {boxes}
box-contents: У коробці
box-booklet: 1 книжечка правил
box-cut: Різати
box-crease: Продавити й зігнути
box-glue: Клеїти (без друку)
box-ticks: "Кожен згин іде між двома пунктирними рисками: з’єднайте їх лінійкою. Ріжте впритул до ліній, зсередини."
box-spacer: Зігніть чисту смужку жолобком і поставте за картами як розпірку.
box-steps: |
  Надрукуйте на картоні 250–300 г/м² у справжньому розмірі.
  Продавіть пунктирні лінії, потім розріжте суцільні та два прорізи в кришці.
  Зігніть усі згини друком назовні.
  Приклейте довгий чистий клапан зсередини до протилежної стінки.
  Загніть малі нижні клапани, потім чистий, і приклейте на нього дно.
  Вкладіть карти, загніть верхні клапани й заправте кришку.

# Two-piece box
box-tray: Дно
box-lid: Кришка
box-dividers: Розділювачі
box-piece: Аркуш {sheet} з {sheets}
box-tray-steps: |
  Надрукуйте на картоні від 300 г/м² у справжньому розмірі.
  Продавіть пунктирні лінії, потім розріжте суцільні.
  Зігніть усі згини друком назовні.
  Приклейте кожен чистий клапан зсередини до сусідньої стінки або дна.
  Поставте карти на довге ребро, з розділювачем перед кожним видом, і накрийте кришкою.

# The kit's cover
kit-title: Надрукуй і грай
kit-cover: Ця сторінка
kit-cards: Карти
kit-backs: Сорочки карт
kit-box: Коробка
kit-need: Вам знадобиться
kit-sheets: "{n, plural, one {# аркуш} few {# аркуші} many {# аркушів} other {# аркуша}}"
kit-plain: Звичайний папір
kit-light-card: Тонкий картон, 200 г/м²
kit-card: Картон, 250–300 г/м²
kit-sleeves: "{n, plural, one {# протектор} few {# протектори} many {# протекторів} other {# протектора}}"
kit-knife: Ніж і металева лінійка
kit-glue: Клей
kit-stapler: Степлер
kit-print: Що друкувати
kit-pages: "Сторінки: {pages}"
kit-same-sheets: Ті самі аркуші
kit-one-side: З одного боку
kit-both-sides: З обох боків
kit-flip-long: Перегортати по довгому краю
kit-flip-short: Перегортати по короткому краю
kit-actual-size: Друкуйте на {paper} у справжньому розмірі (100%), без «припасувати до сторінки».
kit-steps: Як зробити
kit-step-print: Спершу надрукуйте один аркуш і перевірте лінійку.
kit-step-fold: Зігніть і склейте кожен аркуш із картами.
kit-step-cut: Виріжте карти за мітками.
kit-step-booklet: Виріжте, складіть, зігніть і скріпіть книжечку.
kit-step-score: Продавіть згини коробки, потім виріжте її.
kit-step-glue: Складіть, склейте й наповніть коробку.
