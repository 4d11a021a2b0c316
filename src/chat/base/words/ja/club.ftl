# Shared positions, finished games and the week's post.

button-share = 共有
button-open-share = 自分の盤で開く
shared = 📌 { $name }が局面を共有しました
shared-reply = 📌 { $name }が続きの手順を返信しました
shared-line = { $turn ->
        [0] 初手から
       *[other] { $turn }手目のあと
    }の変化：{ $moves }
shared-move = { $turn }手目：{ $told }
share-own-line = ⚠️ あなたが対局中の局面からの変化です。対局相手を含め、このチャンネルの全員に見えます。
share-hidden-game = ⚠️ このチャンネルからは見えない対局です。対局者の名前と、ここまでの手順がすべて公開されます。
confirm-share = この局面をチャンネルに投稿しますか？
share-done = 📌 共有しました。まもなくチャンネルに投稿されます。
share-is-plan = この変化には予約した応手が含まれているため、共有できません。手を戻すか、予約から外してください。
share-is-puzzle = 今日の問題の局面から先の手が含まれています。問題が切り替わったあとなら共有できます。
share-too-many = 共有は1時間に{ $most }回までです。しばらくしてからお試しください。
share-gone = その局面はもう保存されていません。
explore-share = 🔍 **共有された局面を検討中。** あなただけに見えています。
explore-shared-position = 共有された局面です。ここか途中の局面から変化を作って**共有**を押すと、返信できます。
explore-share-earlier = 共有された{ $turns }手のうち、{ $turn }手目までの局面です。
explore-share-line = 共有された手順の{ $turn }手目からの変化：{ $moves }
button-to-shared = 共有局面に戻る
shared-reply-line = 共有された手順の{ $turn }手目からの変化：{ $moves }

button-finished = 終了した対局
finished-title = **終了した対局**
finished-score = { $name }から見た成績：{ $record }
finished-void = 無効
finished-in-sight = -# 自分の対局と、このチャンネルとその公開スレッドの対局を表示しています。
finished-menu = 対局を開く…
finished-against-menu = 相手を選んで対戦成績を見る…
games-only-finished = 「相手」と「ゲーム」は、終了した対局の絞り込みに使います。「表示」を省くか、「終了した対局」を選んでください。
profile-streak = 🔥 今日の問題：{ $days }日連続で正解

command-admin-digest = ロビーに週1回、通知なしでまとめを投稿するかどうかを選びます
    .name = 週報
    .show = Falseにすると投稿しません
admin-set-digest = { $admin }が、週1回のまとめを投稿する設定にしました。ロビーがあれば、毎週月曜日に投稿します。
admin-set-no-digest = { $admin }が、週1回のまとめの投稿を止めました。
week-title = 📰 **先週のまとめ**
week-games = ここで終了した対局：{ $count }局
week-leaders = 🏆 { $game }の上位：{ $names }
week-risers = 📈 レートがいちばん伸びた人：{ $names }
week-riser = { $name }（{ $game } +{ $gain }）
week-upset = ⚡ いちばんの金星：{ $winner }が{ $loser }に勝利（対局番号{ $number }）
week-rated = { $name }（{ $rating }）
week-solvers = 🧩 「今日の問題」に正解した人：{ $count }人
week-streaks = 🔥 連続正解：{ $names }
week-streak = { $name }（{ $days }日）
week-events = 📅 参加受付中の大会：{ $events }
week-looking = 🔎 対局相手を探している人：{ $names }
