# A channel's own game.

command-play-crowd = チャンネルのみんなが投票で手を決める、ハイブの対局を始めます
    .name = みんなで
    .computer = この強さのコンピューターと対局します（既定：ふつう）
    .opponent = このメンバーに対局を申し込みます。自分も選べます
    .colour = みんなの色。白が先手です
    .vote = 1回の投票と、相手の1手の持ち時間：10m・12h・2d（既定：1d）
option-vote = 投票時間
crowd = みんな
crowd-proposed = { $name }が、みんなの投票で指す{ $game }の対局を提案しました。
crowd-in-thread = 🗳️ みんなの投票で指すハイブの対局（{ $names }）を、専用のスレッドで行います。ぜひ投票してください！
button-vote-this = この手に投票
button-vote-first = 最初の手に投票
crowd-has-one-opponent = 相手は1人だけです。「コンピューター」か「相手」のどちらかを指定してください。
vote-is-a-time = 投票時間は、`10m`・`12h`・`2d` のように、1分から14日までの長さを1つ指定してください。

vote-call = 🗳️ **みんなの手（{ $colour }）を投票で決めます。** 対局相手以外は誰でも投票できます。
vote-closes = ⏰ 締め切り：{ $when }
vote-closes-or-waits = ⏰ 締め切り：{ $when }（それまでに票がなければ、最初に投票された手に決まります）
vote-waits = ⏰ 締め切りを過ぎたため、最初に投票された手に決まります。
vote-is-closing = ⏰ 締め切りを過ぎたため、1位の手に決まります。
vote-line = **{ $letter }** · { $count }票 · { $choice }
vote-choice = { $letter } · { $count }票 · { $choice }
vote-rest = そのほかの候補：計{ $count }票
vote-menu = ほかの候補に投票…
vote-picking = 🗳️ 投票する手を選んでください。
vote-own = ✅ あなたの票：{ $choice }
vote-merged = すでにある候補と同じ局面になる手なので、その候補への1票として数えます。
vote-has-closed = その投票は締め切られました。今の局面は `/盤面` で見られます。
vote-not-open = 今は投票を受け付けていません。みんなの手番をお待ちください。
vote-not-opponent = これは投票する人のためのボタンです。対局相手のあなたには、自分の手番でお知らせします。
vote-result = 🗳️ { $voters }票中{ $count }票で決まりました。
confirm-vote-resign = 投了に投票しますか？ すでに入れた票は取り消されます。締め切りの時点で1位なら、みんなの負け（投了）になります。
aborted-no-votes = 30日間、投票がありませんでした。
button-vote = 投票する
button-vote-other = 手を提案
button-vote-for = { $letter }に投票
button-vote-resign = 投了に投票

button-follow = 通知を受け取る
button-unfollow = 通知を止める
following = 🔔 この対局で投票が始まったときと終局のときに、メンションでお知らせします。あとで止めるときも、**通知を受け取る**から変更できます。
not-following = 🔕 この対局の通知を止めました。
followers-full = 通知できるのは1局につき{ $most }人までで、この対局は満員です。

crowd-thanks = { $names }、投票ありがとうございました！
crowd-thanks-all = 投票してくださった{ $count }人のみなさん、ありがとうございました！
crowd-proposers = 提案が多く採用された人：{ $names }
crowd-credit = { $name }（{ $count }手）
