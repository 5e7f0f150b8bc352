use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::Command;

use flate2::Compression;
use flate2::write::GzEncoder;
use karmadm::component::Component;
use karmadm::config::{Overlay, Shape};
use karmadm::instance::Instance;
use karmadm::release::{Crds, catalog};
use karmadm::spec::{EtcdMember, Placement, Spec, Storage};
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn overlay(assignments: &[&str]) -> Overlay {
    let mut overlay = Overlay::default();
    assignments
        .iter()
        .for_each(|assignment| overlay.assign(Shape::settings(), assignment).unwrap());
    overlay
}

pub fn spec(version: &str, assignments: &[&str]) -> Spec {
    let settings = overlay(assignments).settings().unwrap();
    let count = if settings.has_external_etcd() {
        0
    } else {
        settings.replicas(Component::Etcd)
    };
    let member = |index| EtcdMember {
        node: None,
        id: None,
        is_learner: false,
        is_seeded: false,
        directory: format!("member-{index}"),
    };
    Spec {
        instance: Instance::new(settings.name.as_deref(), settings.namespace.as_deref()).unwrap(),
        release: catalog::listed(&version.parse().unwrap()).unwrap().clone(),
        placement: Placement {
            storage: Storage::Claim {
                class: "fast".into(),
            },
            members: (0..count).map(member).collect(),
            node_port: Some(32443),
            address: Some("192.0.2.1".into()),
            ..Placement::default()
        },
        settings,
        node_addresses: Vec::new(),
    }
}

pub fn archive(fill: impl FnOnce(&mut tar::Builder<GzEncoder<Vec<u8>>>)) -> Vec<u8> {
    let mut builder = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    fill(&mut builder);
    builder.into_inner().unwrap().finish().unwrap()
}

pub fn stand_in_source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stand-in/source")
}

pub fn stand_in_crds() -> Crds {
    let folder = stand_in_source().join("charts/karmada/_crds");
    Crds::parse(
        archive(|builder| builder.append_dir_all("crds", folder).unwrap()),
        "stand-in",
    )
    .unwrap()
}

pub fn release_file(url: &str) -> String {
    format!(
        "version: v1.18.2\ncrds: {{digest: '{}', kinds: [Work], url: '{url}'}}",
        stand_in_crds().digest()
    )
}

/// Runs karmadm with `home` as its home and working folder, and 256 MiB of memory. Gives its exit code and both streams.
pub fn karmadm_in(home: &Path, arguments: &str) -> String {
    karmadm_with(home, &[], arguments)
}

/// The same with these variables. Unless they name a proxy, nothing but loopback can be reached.
pub fn karmadm_with(home: &Path, variables: &[(&str, &str)], arguments: &str) -> String {
    let (_held, closed) = closed_port();
    let mut command = Command::new("/bin/sh");
    command.args([
        "-c",
        r#"ulimit -d 262144; RAYON_NUM_THREADS=2 exec "$0" "$@""#,
        env!("CARGO_BIN_EXE_karmadm"),
    ]);
    let output = command
        .args(arguments.split_whitespace())
        .env_clear()
        .env("HOME", home)
        .env("HTTPS_PROXY", format!("http://{closed}"))
        .env("NO_PROXY", "127.0.0.1")
        .envs(variables.iter().copied())
        .current_dir(home)
        .output()
        .unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    format!(
        "exit {}\n--- stdout\n{out}--- stderr\n{err}",
        output.status.code().unwrap_or(-1)
    )
}

pub fn karmadm(arguments: &str) -> String {
    karmadm_in(tempfile::tempdir().unwrap().path(), arguments)
}

/// Serves HTTP on loopback. `answer` gets each request's first line. Gives the URL.
pub fn serve(mut answer: impl FnMut(&str) -> (u16, Vec<u8>) + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let head: Vec<_> = BufReader::new(&stream)
                .lines()
                .map_while(Result::ok)
                .take_while(|line| !line.is_empty())
                .collect();
            let (status, body) = answer(head.first().map_or("", String::as_str));
            let head = format!(
                "HTTP/1.1 {status} X\r\nConnection: close\r\nContent-Length: {}\r\n\r\n",
                body.len()
            );
            let _ = stream.write_all(&[head.as_bytes(), &body].concat());
        }
    });
    url
}

pub fn write_kubeconfig(home: &Path, url: &str) {
    let config = serde_json::json!({
        "clusters": [{ "name": "c", "cluster": { "server": url } }],
        "contexts": [{ "name": "c", "context": { "cluster": "c" } }],
        "current-context": "c",
    });
    std::fs::write(home.join("host"), config.to_string()).unwrap();
}

pub const EMPTY_LIST: &str = r#"{"kind": "List", "items": []}"#;

#[track_caller]
pub fn assert_has(text: impl ToString, wanted: &str) {
    let text = text.to_string();
    assert!(text.contains(wanted), "{wanted:?} is not in:\n{text}");
}

/// An address that refuses connections for as long as the socket is held.
fn closed_port() -> (tokio::net::TcpSocket, std::net::SocketAddr) {
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let address = socket.local_addr().unwrap();
    (socket, address)
}
