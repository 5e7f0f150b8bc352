//! The wizard, the prompts and the progress display, in a real terminal.

use crate::support::Lab;

const TERMINAL: &str = r#"terminal() { tmux -u -S "$HOME/tmux" "$@"; }
    screen() { terminal capture-pane -p -S -200 "$@"; }
    sees() { eventually eval "screen | grep -- '$1'"; }
    answer() { sees "$1"; terminal send-keys "${@:2}"; }
    start() { terminal new-session -d -x "$1" -y 30 "$2; echo exit \$?; sleep 100"; trap 'screen >&2; terminal kill-server' EXIT; }
"#;

scenarios! {
    fn the_wizard_installs_and_a_purge_asks_for_the_name() {
        let lab = Lab::new("wizard");
        lab.exits(2, "karmadm init --interactive").says("needs a terminal");
        lab.ok(&format!(
            r#"{TERMINAL}start 100 "$KARMADM -n $NS init --interactive $NEW $PIN"
            answer "A folder on the node" Up Enter; answer "A node port on 10" Enter; answer "URL of" Enter
            answer Availability Enter; answer Add-ons Enter; answer "Save the" answers.yaml Enter; answer "Install?" y Enter
            sees "[^✔ ] apiserver ([0-9]s)"; sees "exit 0"; screen"#
        ))
        .says("✔ apiserver is ready")
        .says("Next: kubectl");
        assert_eq!(lab.out("karmadm init -f answers.yaml -o json | jq -c .changes"), "[]");

        lab.ok("karmada get namespaces; karmadm status | true; cp $KUBECONFIG mine
                for _ in 1 2; do KUBECONFIG=mine karmadm kubeconfig --merge; done
                kubectl --kubeconfig mine --context karmada get clusters; kubectl --kubeconfig mine get nodes");
        assert_eq!(lab.out("kubectl --kubeconfig mine config get-contexts -o name | wc -l"), "2");
        lab.ok("mkdir bin; ln -s $KARMADM bin/kubectl-karmadm; PATH=$HOME/bin:$PATH KUBECONFIG=absent:$KUBECONFIG kubectl karmadm status -n $NS");

        let purge = |name: &str, code: u8| {
            format!(r#"{TERMINAL}start 30 "NO_COLOR=1 $KARMADM -n $NS uninstall --purge"; answer "karmada:" {name} Enter; sees "exit {code}"; screen -e"#)
        };
        lab.ok(&purge("yes", 3));
        lab.ok(&purge("karmada", 0)).says("purged").lacks("\x1b[3");
    }
}
