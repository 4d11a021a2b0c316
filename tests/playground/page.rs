//! The page, in a browser the size of a phone.

use reqwest::Method;
use serde_json::json;

use crate::browser::Browser;
use crate::playground;

/// Whether the newest message begins within the part of the page that shows.
const STARTS_IN_SIGHT: &str = "(top => top >= scroller.getBoundingClientRect().top - 1 \
    && top < scroller.getBoundingClientRect().bottom - 44)(messages.lastChild.getBoundingClientRect().top)";

#[tokio::test]
#[ignore = "needs chromedriver and Chromium"]
async fn both_games_are_played_in_a_browser() {
    let temporary = tempfile::tempdir().unwrap();
    let (_server, url) = playground(&temporary).await;
    let browser = Browser::open(&url).await;

    browser.types("/play hive colour:white opponent:B").await;
    browser.act("//ul//button[.='Basil']", "click", json!({})).await;
    browser.types("\n").await;
    browser.sees("do you accept").await;
    browser.choose("user", "Basil").await;
    browser.tap("Accept").await;
    for taps in [&["Move", "+ 🐝", "Confirm"][..], &["Move", "+ 🐜", "3", "Confirm"]] {
        browser.become_the_mover().await;
        browser.taps(taps).await;
        browser.sees("placed").await;
    }
    browser.become_the_mover().await;
    browser.types("/move <img src=x>\n").await;
    browser.sees("<img src=x>").await;
    browser.types("/move spider wQ-\n").await;
    browser.sees("placed spider 1").await;
    browser.types("/resign\n").await;
    browser.tap("Confirm").await;
    browser.sees("Basil wins").await;

    browser.types("/play nightwatch\n").await;
    browser.sees("One seat is open").await;
    browser.choose("user", "Coral").await;
    browser.tap("Join").await;
    for name in ["Coral", "Amber"] {
        browser.choose("user", name).await;
        browser.taps(&["Move", "4 ", "1 ", "2 ", "Confirm"]).await;
        browser.sees(&format!("{name} arranged")).await;
    }
    for cell in ["a1", "d4"] {
        browser.become_the_mover().await;
        browser.taps(&["Move", "2 ", cell, "Confirm"]).await;
        browser.sees(&format!("on {cell}.")).await;
    }
    browser.choose("language", "日本語").await;
    browser.types("/盤面\n").await;
    browser.sees("あなたの得点").await;
    let broken = "return Promise.allSettled([...document.images].map(image => image.decode())).then(all => all.filter(one => one.reason).length)";
    assert_eq!(browser.run(broken).await, 0);
    browser.close().await;
}

#[tokio::test]
#[ignore = "needs chromedriver and Chromium"]
async fn a_first_game_needs_no_typing_and_fits_a_phone() {
    for (taps, played) in [
        (&["Hive", "+ 🐜", "Confirm"][..], "placed ant"),
        (&["Night Watch", "1 ", "2 ", "3 "], "Amber arranged"),
    ] {
        let temporary = tempfile::tempdir().unwrap();
        let (_server, url) = playground(&temporary).await;
        let browser = Browser::open(&url).await;
        browser.act("//button[contains(., 'Play the computer')]", "click", json!({})).await;
        browser.until("document.querySelectorAll('#user option').length == 8").await;
        for label in taps {
            browser
                .act(&format!("//article//button[starts-with(., '{label}')]"), "click", json!({}))
                .await;
            let heights = "[...document.querySelectorAll('button, select, input')] \
                .map(control => control.offsetHeight).filter(Boolean)";
            browser.until(&format!("{heights}.every(height => height >= 44)")).await;
        }
        browser.until(&format!("messages.innerText.includes('{played}')")).await;
        browser.until("document.querySelector('header').offsetHeight <= 60").await;
        browser.until("document.documentElement.scrollWidth <= 390").await;
        browser.close().await;
    }
}

#[tokio::test]
#[ignore = "needs chromedriver and Chromium"]
async fn answers_open_at_their_start_and_countdowns_tick() {
    let temporary = tempfile::tempdir().unwrap();
    let (_server, url) = playground(&temporary).await;
    let browser = Browser::open(&url).await;
    browser.types("/help hive\n").await;
    browser.until("messages.lastChild?.offsetHeight > scroller.clientHeight").await;
    browser.until(STARTS_IN_SIGHT).await;

    browser.run("scroller.scrollTop = 0").await;
    browser.types("/play hive easy white 1m\n").await;
    browser.sees("to move").await;
    browser.until(STARTS_IN_SIGHT).await;
    let countdown = "document.querySelector('.countdown').textContent";
    let before = browser.run(&format!("return {countdown}")).await;
    browser.until(&format!("{countdown} != {before}")).await;
    browser.close().await;
}

#[tokio::test]
#[ignore = "needs chromedriver and Chromium"]
async fn the_box_completes_refuses_by_name_and_lets_the_keyboard_go() {
    let temporary = tempfile::tempdir().unwrap();
    let (_server, url) = playground(&temporary).await;
    let browser = Browser::open(&url).await;
    browser.types("/play hive oppo").await;
    browser.until("suggestions.innerText.startsWith('opponent')").await;
    browser.types("\t").await;
    browser.until("line.value == '/play hive opponent:'").await;
    browser.types("Nobody\n").await;
    browser.until("problem.innerText.includes('Nobody') && line.value.endsWith('Nobody')").await;
    browser.types(" \t").await;
    // Nothing was sent, so the welcome is still the only message.
    browser.until("document.activeElement != line && messages.children.length == 1").await;

    browser.run("line.value = ''").await;
    browser.choose("language", "日本語").await;
    browser.types("/対局 ハイブ コンピューター：").await;
    browser.act("//ul//button[.='やさしい']", "click", json!({})).await;
    browser.until("line.value.includes('やさしい')").await;
    browser.close().await;
}

#[tokio::test]
#[ignore = "needs chromedriver and Chromium"]
async fn the_page_outlasts_a_failed_request_and_a_reload() {
    let temporary = tempfile::tempdir().unwrap();
    let (_server, url) = playground(&temporary).await;
    let browser = Browser::open(&url).await;
    browser.types("/play hive Basil thread:true\n").await;
    browser.sees("do you accept").await;

    let fail_once =
        "const real = fetch; window.fetch = () => (window.fetch = real, Promise.reject())";
    browser.run(fail_once).await;
    browser.choose("user", "Basil").await;
    browser.until("!offline.hidden").await;
    browser.until("offline.hidden").await;
    browser.tap("Accept").await;
    browser.act("//article//a[starts-with(., '#Hive')]", "click", json!({})).await;
    browser.choose("language", "日本語").await;
    browser.sees("begins").await;

    let view = "return [user.value, channel.value, language.value]";
    let before = browser.run(view).await;
    browser.call(Method::POST, "/refresh", json!({})).await;
    browser.sees("begins").await;
    assert_eq!(browser.run(view).await, before);
    assert!(before[0] == "2" && before[1] != "0" && before[2] == "ja");
    browser.close().await;
}

#[tokio::test]
#[ignore = "needs chromedriver and Chromium"]
async fn an_organiser_chooses_someone_in_a_menu_of_people() {
    let temporary = tempfile::tempdir().unwrap();
    let (_server, url) = playground(&temporary).await;
    let browser = Browser::open(&url).await;
    browser.types("/event create name:Cup game:Hive format:Swiss\n").await;
    browser.tap("Manage").await;
    browser.act("//article//option[.='Basil']", "click", json!({})).await;
    browser.sees("entered").await;
    browser.close().await;
}

#[tokio::test]
#[ignore = "needs chromedriver and Chromium"]
async fn explore_has_a_wide_picture_and_all_its_buttons_in_sight() {
    let temporary = tempfile::tempdir().unwrap();
    let (_server, url) = playground(&temporary).await;
    let browser = Browser::open(&url).await;
    browser.types("/explore moves:wP;bP wP-;wQ -wP;bQ bP-;wA1 -wQ;bA1 bQ-\n").await;
    browser.sees("move 7").await;
    let in_sight = "[...messages.lastChild.querySelectorAll('img, button')] \
        .map(node => node.getBoundingClientRect()).every(({ top, bottom }) => \
        top >= scroller.offsetTop && bottom <= scroller.offsetTop + scroller.clientHeight)";
    browser.until(&format!("{in_sight} && document.images[0].offsetWidth >= 340")).await;
    browser.close().await;
}

#[tokio::test]
#[ignore = "needs chromedriver and Chromium"]
async fn no_markup_shows_downloads_are_apart_and_an_error_goes_once_it_is_past() {
    let temporary = tempfile::tempdir().unwrap();
    let (_server, url) = playground(&temporary).await;
    let browser = Browser::open(&url).await;
    browser.types("/settings timezone zone:America/New_York\n").await;
    browser.sees("America/New_York").await;
    browser.types("/puzzle\n").await;
    browser.act("//p/small[starts-with(., 'The next daily')]", "", json!({})).await;
    browser.until("!messages.innerText.includes('-#')").await;

    browser.types("/play hive easy white\n").await;
    browser.sees("move 1").await;
    browser.types("/move wG1\n").await;
    browser.sees("move 3").await;
    browser.types("/resign\n").await;
    browser.tap("Confirm").await;
    browser.until("messages.innerText.includes('resigned')").await;
    browser.types("/admin export\n").await;
    let tops = "[...document.querySelectorAll('[download]')].map(link => link.offsetTop)";
    browser.until(&format!("new Set({tops}).size == 3")).await;

    browser.types("/play hive opponent:Nobody\n").await;
    browser.until("problem.innerText != ''").await;
    browser.choose("user", "Basil").await;
    browser.until("problem.innerText == ''").await;
    browser.types("\n").await;
    browser.until("problem.innerText != ''").await;
    browser.types("x").await;
    browser.until("problem.innerText == ''").await;
    browser.close().await;
}

#[tokio::test]
#[ignore = "needs chromedriver and Chromium"]
async fn a_leagues_threads_take_one_line_and_back_returns_from_one() {
    let temporary = tempfile::tempdir().unwrap();
    let (_server, url) = playground(&temporary).await;
    let browser = Browser::open(&url).await;
    browser.types("/event create name:Club game:Hive format:League\n").await;
    browser.sees("Entrants").await;
    for name in ["Dune", "Coral", "Basil", "Amber"] {
        browser.choose("user", name).await;
        browser.types("/event join\n").await;
        browser.until("messages.innerText.includes('You are in')").await;
    }
    browser.types("/event start\n").await;
    browser.tap("Confirm").await;
    browser.sees("× 12").await;
    browser.until("messages.lastChild.offsetHeight < 80").await;

    browser.act("//summary", "click", json!({})).await;
    browser.act("//details//a", "click", json!({})).await;
    browser.sees("to move").await;
    browser.call(Method::POST, "/back", json!({})).await;
    browser.sees("× 12").await;
    browser.call(Method::POST, "/forward", json!({})).await;
    browser.sees("to move").await;
    browser.close().await;
}
