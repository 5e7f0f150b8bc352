//! A Go program's command line, read as the program reads it.

/// Names and values, in every spelling that Go takes. A flag with no value is `true`.
pub fn parse<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<(String, &'a str)> {
    let mut words = words.into_iter().peekable();
    let mut flags = Vec::new();
    while let Some(word) = words.next() {
        let Some(flag) = word.strip_prefix('-') else {
            continue;
        };
        let (name, value) = flag.split_once('=').unwrap_or_else(|| {
            let value = words.next_if(|next| !next.starts_with('-'));
            (flag, value.unwrap_or("true"))
        });
        flags.push((name.trim_start_matches('-').replace('_', "-"), value));
    }
    flags
}

/// The value that counts, which is the last.
pub fn value_of<'a>(words: impl IntoIterator<Item = &'a str>, name: &str) -> Option<&'a str> {
    let last = parse(words).into_iter().rfind(|(flag, _)| flag == name);
    last.map(|(_, value)| value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_counts() {
        for (line, wanted) in [
            ("etcd --a-b=1", Some("1")),
            ("etcd -a-b 1", Some("1")),
            ("etcd --a_b=1 --c", Some("1")),
            ("etcd --a-b=1 --a-b=2", Some("2")),
            ("etcd --a-b --c=1", Some("true")),
            ("etcd --a-b-c=1 a-b", None),
        ] {
            assert_eq!(value_of(line.split(' '), "a-b"), wanted, "{line}");
        }
    }
}
