use std::collections::HashMap;

pub fn solve(lines: &[&str]) -> Vec<String> {
    let mut places = HashMap::new();
    for (row, keys) in (0i64..).zip(["qwertyuiop", "asdfghjkl", "zxcvbnm"]) {
        places.extend((0i64..).zip(keys.chars()).map(|(column, key)| (key, (row, column))));
    }
    let time = |case: &[&str]| {
        let mut fingers: Vec<char> = case[0].to_lowercase().replace(' ', "").chars().collect();
        let mut total = 0;
        for key in case[1].to_lowercase().chars() {
            let finger = if "qwertasdfgzxcv".contains(key) { 0 } else { 1 };
            let (from, to) = (places[&fingers[finger]], places[&key]);
            total += (from.0 - to.0).abs() + (from.1 - to.1).abs() + 1;
            fingers[finger] = key;
        }
        total.to_string()
    };
    lines.chunks(2).map(time).collect()
}
