# /admin.

command-admin = このサーバーの設定です
    .name = 管理
command-admin-language = 新しい対局の公開メッセージの言語を設定します
    .name = 言語
    .language = 言語。「自動」は対局を始めた人の言語です
option-language = 言語
choice-en = English
choice-ja = 日本語
choice-auto = 自動
choice-starters = 対局を始めた人の言語

admins-only = この操作には「サーバー管理」の権限が必要です。
admin-set-language = { $admin }が新しい対局の言語を「{ $value }」に設定しました。

command-admin-threads = すべての対局をスレッドで行うかどうかを選びます
    .name = スレッド
    .always = Trueで常に、Falseでチャンネルが使用中のときだけ作成します
command-admin-clock = 持ち時間を省略した対局の既定値を設定します
    .name = 持ち時間
    .clock = { command-play-hive.clock }
option-always = 常に
admin-set-threads = { $admin }がスレッドの作成を「{ $value }」に設定しました。
threads-always = 常に
threads-when-needed = 指定されたとき、またはチャンネルが使用中のとき
admin-set-clock = { $admin }が既定の持ち時間を「{ $value }」に設定しました。
command-admin-lobby = 募集中の対局や大会の案内をここに掲示し、対局をスレッドで行います
    .name = ロビー
    .show = Falseでロビーをやめます
command-admin-boards = 過去の盤面の画像を残すかどうかを選びます
    .name = 盤面
    .keep = Trueですべて残します。Falseで最新の盤面以外を1行に縮めます
option-keep = 残す
admin-set-lobby = { $admin }がこのチャンネルをロビーにしました。ここで始めた対局はスレッドで行います。📌 案内のメッセージをピン留めしてください。
admin-set-no-lobby = { $admin }がロビーをやめました。案内は更新されなくなるので、削除してかまいません。
admin-set-keep-boards = { $admin }が、過去の盤面の画像をすべて残す設定にしました。
admin-set-one-board = { $admin }が、最新の盤面だけを残し、過去の盤面は1行に縮める設定にしました。

command-admin-expansions = 拡張を省略したハイブの対局の既定値を設定します
    .name = 拡張
    .expansions = { command-play-hive.expansions }
command-admin-opening = 初手を省略したハイブの対局の既定値を設定します
    .name = 初手
    .opening = { command-play-hive.opening }
command-admin-cap = 同じ組み合わせのレート戦を30日間に何局まで認めるかを設定します
    .name = 上限
    .games = 局数（初期値は10）。0で無制限
command-admin-standings = 自動で更新されるランキングをこのチャンネルに投稿します
    .name = ランキング掲示
    .game = どのゲームか
    .show = Falseで更新をやめます
command-admin-results = このチャンネルの公開スレッドの対局結果を、ここでお知らせします
    .name = 結果速報
    .show = Falseでお知らせをやめます
command-admin-season = シーズンを終了して表彰し、次のシーズンを始めます
    .name = シーズン終了
command-admin-end = 止まっている対局を、レート変動なしで終了します
    .name = 強制終了
    .number = 対局番号。省略するとこのチャンネルの対局です
command-admin-void = 対局の結果、または1人のすべての結果を無効にします
    .name = 無効化
    .number = 結果や戦績に表示される対局番号
    .player = このプレイヤーのすべての結果
command-admin-restore = 無効にした結果を元に戻します
    .name = 復元
    .number = { command-admin-void.number }
    .player = { command-admin-void.player }
command-admin-ratings = ほかのサイトや表計算のレートを、初期レートとして取り込みます
    .name = レート取り込み
    .game = どのゲームか
    .file = ユーザー名とレートのCSVファイル。省略すると、直前の取り込みを取り消せます
command-admin-export = このサーバーのすべての結果・レート・棋譜をファイルで受け取ります
    .name = 書き出し
option-file = ファイル
option-games = 局数
option-show = 表示
option-number = 番号

admin-set-expansions = { $admin }がハイブの既定の拡張を「{ $value }」に設定しました。
admin-set-opening = { $admin }がハイブの既定の初手を「{ $value }」に設定しました。
admin-set-cap = { $admin }が、同じ組み合わせのレート戦の30日間の上限を「{ $value }」に設定しました。
cap-none = 無制限
admin-set-standings = { $admin }が{ $value }のランキングをここに掲示しました。自動で更新されます。
admin-set-no-standings = { $admin }が{ $value }のランキング掲示の更新を止めました。
admin-set-results = { $admin }が結果速報を設定しました。このチャンネルの公開スレッドの対局が終わるたびに、ここでお知らせします。
admin-set-no-results = { $admin }がこのチャンネルの結果速報を止めました。
result-won = 🏆 { $winner }が{ $others }に勝ちました
result-drawn = 🤝 { $names }の対局は引き分けでした
has-no-threads = テキストチャンネルで実行してください。ここにはスレッドを作れません。
already-set = すでにそのとおりになっているため、何も変更していません。
confirm-season = シーズン{ $number }を終了しますか？ ここで表彰を行い、このシーズンのランキングは確定します。次のシーズンは、各自の通算レートから始まります。
season-closed = シーズン{ $number }はすでに終了しているため、何も行いませんでした。
admin-closed-season = 🎉 { $admin }がシーズン{ $number }を終了しました。シーズン{ $next }の始まりです。
admin-ended = { $admin }が対局番号{ $number }を終了しました。レートは変動しません。
aborted-by-admin = { $admin }が対局番号{ $number }を終了しました。
an-admin = 管理者
admin-voided = { $admin }が{ $what }を無効にしました。レートは再計算済みです（終了したシーズンは変わりません）。
admin-restored = { $admin }が{ $what }を復元しました。レートは再計算済みです（終了したシーズンは変わりません）。
void-game = 対局番号{ $number }の結果
void-player = { $name }の結果{ $count }件
void-which = 対局番号かプレイヤーの、どちらか一方を指定してください。
nothing-to-change = 変更するものがありません。すでに実行済みか、このサーバーに該当する結果がありません。中止や進行中の対局には結果がありません。
overtaken = 同時に別の操作でレートが変更されていたため、何も行いませんでした。もう一度お試しください。

## /admin ratings

import-which-column = **レートは、どの列ですか？**
import-read = **{ $game }**：「{ $ratings }」列から{ $count }人のレートを読み込みました（ユーザー名は「{ $names }」列）。
import-shifted = このサーバーの基準（初参加は1500）に合わせて、全員のレートを調整します（{ $shift }）。
import-settled = ここで十分に対局しているため、いまのレートのままになる人：{ $names }
import-unknown = 次のユーザー名は、ここではまだ記録がありません。その人が初めて対局するまで、最長1年間レートを保管します：{ $names }
confirm-import = 取り込みますか？ 各自の初期レートになり、これまでの対局も反映されます。後から取り消せます。
button-import-as-is = 数値をそのまま使う
button-import-shift = このサーバーの基準に合わせる
button-import-undo = 取り込みを取り消す
import-done = レートを取り込みました。取り消すには、このボタンを押すか、後からファイルなしで `/管理 レート取り込み` を使ってください。
import-none = そのゲームのレートは、まだ取り込まれていません。取り込むには、Discordのユーザー名の列とレートの列があるCSVファイルを添付してください。
confirm-import-undo = { $game }の直前のレート取り込み（{ $count }人、{ $when }）を取り消しますか？ レートは、取り込まなかった場合の値になります（終了したシーズンは変わりません）。
confirm-upgrade-undo = アップグレードの際、{ $game }の{ $count }人の初期レートを、リーグの所属部から決めました。これを取り消しますか？ 部が実力順でなかった場合だけ取り消してください。元には戻せません。
import-not-latest = その取り込みは取り消し済みか、より新しい取り込みを先に取り消す必要があります。ファイルなしで `/管理 レート取り込み` を使ってください。
admin-imported = { $admin }が、{ $game }のレートを{ $count }人分取り込みました。レートがまだ暫定の人は、それが初期レートになります。
admin-undid-import = { $admin }が、{ $game }の直前のレート取り込みを取り消しました。

## /admin export

club-exported = このサーバーの結果とレート{ $part ->
        [1] {""}
       *[other] （その{ $part }）
    }です。終了した{ $count }局の棋譜も含みます。投了した対局の勝敗は棋譜には載らないため、結果のファイルで確認してください。
club-export-goes-on = 1つのメッセージに収まらないため、続きがあります。
button-club-next = 続きを受け取る
