# Exploring, plans and fair play.

command-explore = 自分だけの盤で手を試します
    .name = 検討
    .number = 対局番号。このチャンネルの対局なら省略できます
    .record = ほかの場所で指したハイブの棋譜（UHP・SGF・PGN）
    .moves = ハイブ：最新の局面から試す手順（; で区切ります）
option-moves = 手順
choice-text = テキスト
choice-pgn = PGN（ほかのハイブのソフト向け）
export-pgn-is-for-hive = PGNにできるのはハイブだけです。夜警の記録は `形式` を指定せずに受け取ってください。
from-live-game = その局面は、あなたが人と対局中の局面と同じです。その対局が終わるまで、コンピューターはこの局面の助言も対局もしません。

## The panel

button-explore = 検討
button-alternative = ⇅ 別の手
button-lines = 変化一覧（{ $count }）
button-play-this = この手を指す
button-delete-line = この変化を削除
button-reset = すべて削除
explore-game = 🔍 **対局番号{ $number }を検討中。** あなただけに見えていて、実際の手にはなりません。
explore-upload = 🔍 **アップロードした棋譜を検討中。** あなただけに見えています。
explore-latest = 対局の最新の局面です。
explore-earlier = { $turn ->
        [0] 対局の開始局面です（全{ $turns }手）。
       *[other] 対局の{ $turn }手目の局面です（全{ $turns }手）。
    }
explore-line-from-latest = 最新の局面からの変化：{ $moves }
explore-line = { $turn ->
        [0] 開始局面
       *[other] 対局の{ $turn }手目
    }からの変化：{ $moves }
explore-tried = ここから試した手：{ $moves }
explore-to-move = **{ $colour }**の番です。
explore-stopped = ⚠️ { $number }手目「{ $text }」の前で止めました。{ $why }
explore-lines = この対局の変化は{ $count }本、保存している手は{ $moves }手です（上限{ $most }手）。最後に検討してから30日で消えます。
explore-this-line = いま見ている変化：{ $moves }
    削除すると、直前の分岐から先がすべて消えます。
explore-line-label = { $turn }手目から{ $count }手：{ $moves }
explore-menu = 変化を選んで、その最後の局面へ…
confirm-reset = この対局の変化をすべて削除しますか？ 保存済みの予約はそのまま残ります。
explore-which = `番号` と `棋譜` は、どちらか一方だけを指定してください。
explore-not-hive = 棋譜や手順から検討できるのはハイブだけです。夜警では、対局中に「検討」を押すとカードを試せます。
explore-gone = その局面は、対局にも変化にも残っていません。
explore-upload-gone = その棋譜はもう保存されていません。`/検討` でもう一度アップロードしてください。
explore-too-many = この対局で保存できる手は{ $most }手までです。先に**変化一覧**から不要な変化を削除してください。

## Plans

button-save-plan = 応手を予約する
button-plan = 📌 予約を見る
button-cancel-plan = 予約を取り消す
button-use-new-reply = 新しい応手にする
button-keep-reply = 予約済みの応手のままにする
plan-how = 応手を予約するには、ここで相手の手と自分の応手を指してから保存します。
plan-is-armed = 📌 応手を予約しています。相手がその手を指すと、自動で応じます。
games-plan-armed = 📌 予約あり
plan-menu = 予約の確認・取り消し…
plan-own-move = - まず、自分で指す手：{ $play }
plan-exchange = - { $name }の手：{ $play }
      あなたの応手：{ $reply }
confirm-plan = この手順を予約しますか？
    { $line }
    相手がこのとおりに指すと、確認なしで応手を**実際の手として**指します。相手がほかの手を指すか、待ったがあると、予約は消えます。予約していることは、ほかの人には分かりません。
plan-has-another-start = 予約済みの手順は、あなたの別の手から始まっています。最初の手は1つしか選べません。
plan-has-another-reply = { $moves } には、すでに別の応手を予約しています。1つの局面に予約できる応手は1つだけです。
plan-conflict = { $clash }
    予約済み：{ $saved }
    新しい手：{ $new }
    新しい手にすると、予約済みの手から先の予約は消え、次の応手を**実際の手として**指します。
    { $line }
plan-saved = ✅ 手順を予約しました。
plan-saved-move-next = ✅ 手順を予約しました。まだあなたの番です。**この手を指す**から最初の手を指してください。
plan-too-late = ⚠️ 確認の間に対局が進んだため、今回の予約は行っていません。
plan-changed = 確認の間に予約の内容が変わったため、保存していません。
plan-lines = 📌 対局番号{ $number }で予約している手順は{ $count }本です（最新の局面から、双方の手が交互に並びます）。
    { $lines }
plan-none = 対局番号{ $number }に予約はありません。予約していた場合は、すでに指されたか、取り消されたか、消えています。
plan-cancelled = 対局番号{ $number }の予約を取り消しました。検討した変化は残っています。
plan-no-reply = 予約する手順は、最新の局面から、相手の手とそれへの自分の応手まで続いている必要があります。
plan-line-too-long = 1本の手順に予約できる応手は{ $most }手までです。手を戻して、短い手順を保存してください。
plan-too-large = 予約できる手順は{ $lines }本、応手は合計{ $replies }手までのため、保存していません。
plan-played = 📌 { $name }の予約していた応手です。
plan-moves-left-out = この前にも予約の手が続きましたが、ここには書ききれません。「検討」ですべて見られます。

## Night Watch

try-heading = 🔍 **対局番号{ $number }でカードを試しています。** あなただけに見えていて、実際の手にはなりません。得点は現在の山で計算します。
try-coming = 次
try-best = - { $name } { $card }：{ $points ->
        [0] どこに置いても0点
       *[other] { $cell }で最高+{ $points }
    }
try-tried = ✔ 「{ $card }」を{ $cell }に：{ $gain }
try-choose-card = 試すカードを選んでください。
try-choose-cell = 「{ $card }」をどこに置いてみますか？
try-moved-on = ⚠️ 対局が進んだため、いま見えているカードでやり直します。
try-players-only = 夜警の検討は自分の盤面でカードを試す機能なので、対局者だけが使えます。
try-too-early = 全員が最初の4枚を並べるまで、試せるカードはありません。
try-full = あなたの盤面は埋まっているため、カードを試せません。
