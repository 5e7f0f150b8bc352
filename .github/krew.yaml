# The release workflow fills in each @...@, and publishes the result as karmadm.yaml.
apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: karmadm
spec:
  version: "@VERSION@"
  homepage: "@HOME@"
  shortDescription: Install, upgrade and remove Karmada
  description: Manages a Karmada control plane on the current cluster, locked to one version.
  platforms:
    - selector: {matchLabels: {os: linux, arch: amd64}}
      uri: "@HOME@/releases/download/@VERSION@/karmadm-linux-amd64.tar.gz"
      sha256: "@karmadm-linux-amd64.tar.gz@"
      bin: karmadm
    - selector: {matchLabels: {os: linux, arch: arm64}}
      uri: "@HOME@/releases/download/@VERSION@/karmadm-linux-arm64.tar.gz"
      sha256: "@karmadm-linux-arm64.tar.gz@"
      bin: karmadm
    - selector: {matchLabels: {os: darwin, arch: arm64}}
      uri: "@HOME@/releases/download/@VERSION@/karmadm-darwin-arm64.tar.gz"
      sha256: "@karmadm-darwin-arm64.tar.gz@"
      bin: karmadm
    - selector: {matchLabels: {os: windows, arch: amd64}}
      uri: "@HOME@/releases/download/@VERSION@/karmadm-windows-amd64.tar.gz"
      sha256: "@karmadm-windows-amd64.tar.gz@"
      bin: karmadm.exe
