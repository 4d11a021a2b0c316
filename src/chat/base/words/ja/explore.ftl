# Exploring, plans and fair play.

command-explore = 自分だけの盤で手を試します
    .name = 検討
    .number = 対局番号。このチャンネルの対局なら省略できます
    .record = ほかの場所で指したハイブの棋譜（UHP・SGF・PGN）
    .after = 何手目の局面から始めるか。省略すると最新の局面です
    .moves = ハイブ：試す手順（; か 、で区切ります）
option-moves = 手順
option-after = 手数
choice-text = テキスト
choice-pgn = PGN（ほかのハイブのソフト向け）
export-pgn-is-for-hive = PGNにできるのはハイブだけです。夜警の記録は `形式` を指定せずに受け取ってください。
from-live-game = 進行中の対人戦（投票した対局を含む）と同じ局面（序盤を除く）が含まれています。その対局が終わるまで、ヒント・解析・コンピューター対局には使えません。

## The panel

button-explore = 検討
button-alternative = ⇅ 別の手
button-lines = 変化一覧（{ $count }）
button-play-this = この手を指す
button-to-game = 本譜に戻る
button-play-first = 最初の手を指す
button-delete-line = { $count ->
        [1] この変化を削除
       *[other] { $count }本の変化を削除
    }
button-reset = すべて削除
explore-game = 🔍 **対局番号{ $number }を検討中。** あなただけに見えていて、実際の手にはなりません。
explore-upload = 🔍 **アップロードした棋譜を検討中。** あなただけに見えています。棋譜は新しいものから{ $most }件まで保存します。
explore-empty = 🔍 **初手から自由に検討中。** あなただけに見えていて、実際の手にはなりません。
explore-no-game = 拡張の駒もすべて使えます。対局を検討するには、`番号` を指定してください。
explore-latest = 対局の最新の局面です。
explore-final = この対局は終了しています。これが最終局面です。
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
explore-to-move = {""}**{ $colour }**の番です（{ $turn }手目）。
explore-stopped = ⚠️ 入力された{ $number }番目の手「{ $text }」の前で止めました。{ $why }
explore-lines = この対局の変化は{ $count }本、保存している手は{ $moves }手です（上限{ $most }手）。最後に検討してから30日で消えます。
explore-this-line = いま見ている変化：{ $line }
    削除すると、直前の分岐から先（変化{ $count }本、{ $moves }手）が消えます。
explore-deleted = 🗑️ { $moves }手を削除しました。
explore-deleted-plan-stays = 🗑️ { $moves }手を削除しました。予約した応手はそのまま残っています。
explore-line-label = { $turn }手目から{ $count }手：{ $moves }
explore-menu = 変化を選んで、その最後の局面へ…
confirm-reset = この対局の変化をすべて削除しますか？ 予約した応手はそのまま残ります。
explore-which = `番号` と `棋譜` は、どちらか一方だけを指定してください。
explore-not-hive = `棋譜` や `手順` から検討できるのはハイブだけです。夜警では「検討」を押すとカードを試せます（`手数` は終局後に指定できます）。
explore-gone = その局面は、対局にも変化にも残っていません。
explore-too-late = その対局は全{ $turns }手です。`手数` は{ $turns }以下にしてください。
explore-ends-there = その局面で対局は終わっているため、続きは指せません。`手数` で前の局面を指定してください。
explore-upload-gone = その棋譜はもう保存されていません。もう一度アップロードしてください。
explore-too-many = この対局で保存できる手は{ $most }手までです。先に**変化一覧**から不要な変化を削除してください。

## Plans

button-save-plan = 応手を予約する
button-plan = 📌 予約を見る
button-cancel-plan = 予約を取り消す
button-remove-line = 手順{ $number }を外す
button-use-new-move = 新しい手にする
button-keep-move = 予約済みの手のままにする
plan-how = 応手を予約するには、ここで相手の手と自分の応手を指してから保存します。
plan-is-armed = 📌 応手を予約しています。相手が予約どおりに指すと、自動で応じます。
plan-is-waiting = 📌 応手を予約していますが、いまはあなたの番です。最初の手は自分で指してください。ほかの手を指すと予約は消えます。
games-plan-armed = 📌 予約あり
plan-menu = 予約の確認・取り消し…
plan-own-move = - まず、自分で指す手：{ $play }
plan-exchange = - { $name }の手：{ $play }
      あなたの応手：{ $reply }
plan-pairs = - 相手の手 → あなたの応手：{ $pairs }
confirm-plan = この手順を予約しますか？
    { $line }
    相手がこのとおりに指すと、確認なしで応手を**実際の手として**指します。相手がほかの手を指すか、待ったがあると、予約は消えます。予約していることは、応手が指されるまでほかの人には分かりません。
plan-has-another-start = 予約済みの手順は、あなたの別の手から始まっています。最初の手は1つしか選べません。
plan-has-another-reply = { $moves } には、すでに別の応手を予約しています。1つの局面に予約できる応手は1つだけです。
plan-conflict = { $clash }
    予約済み：{ $saved }
    新しい手：{ $new }
    新しい手にすると、予約済みの手から先の予約は消え、次の応手を**実際の手として**指します。
    { $line }
plan-saved = ✅ 手順を予約しました。
plan-has-that-line = この手順はすでに予約しています。
plan-saved-move-next = ✅ 手順を予約しました。**この手を指す**から最初の手を指してください。
plan-too-late = ⚠️ 確認の間に対局が進んだため、この操作では何も予約していません。
plan-changed = ⚠️ 表示の後に予約の内容が変わったため、何も変更していません。
plan-lines = 📌 対局番号{ $number }で予約している手順は{ $count }本です（最新の局面から）。
plan-line = {""}**手順{ $number }**
    { $line }
plan-line-removed = その手順を予約から外しました。
plan-none = 対局番号{ $number }に予約はありません。予約していた場合は、すでに指されたか、取り消されたか、消えています。
plan-cancelled = 対局番号{ $number }の予約を取り消しました。検討した変化は残っています。
plan-no-reply = 予約する手順は、最新の局面から、相手の手とそれへの自分の応手まで続いている必要があります。
plan-against-computer = コンピューターはすぐに指すため、応手は予約できません。
plan-line-too-long = 1本の手順に予約できる応手は{ $most }手までです。手を戻して、短い手順を保存してください。
plan-too-large = 予約できる手順は{ $lines }本、応手は合計{ $replies }手までのため、保存していません。
plan-played = 📌 { $name }が予約していた応手です。
plans-restored = 応手の予約があった場合は、すべて消えています。

## Night Watch

try-heading = 🔍 **対局番号{ $number }でカードを試しています。** あなただけに見えていて、実際の手にはなりません。得点は現在の山で計算します。
try-coming = 次
button-start-again = 最初からやり直す
try-best = - { $name }「{ $card }」：{ $points ->
        [0] どこに置いても得点なし
       *[other] 最高{ $points }点（{ $cell }）
    }
try-choose-card = 試すカードを選んでください。
try-step-back = 手を戻すと、その時点で見えていたカードを試せます。
try-played = 実戦の{ $turn }手目（全{ $turns }手・{ $name }）：{ $play }
try-no-more = 続けて試せるカードはここまでです。
try-choose-cell = 「{ $card }」をどこに置いてみますか？
try-moved-on = ⚠️ 対局が進んだため、いま見えているカードでやり直します。
try-players-only = 夜警の検討は自分の盤面でカードを試す機能なので、対局者だけが使えます。
try-too-early = 全員が最初の4枚を並べるまで、試せるカードはありません。
try-full = あなたの盤面は埋まっているため、カードを試せません。
