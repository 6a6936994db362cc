# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "retire"
needs: []
name: "ci"
key: "AAAAC3NzaC1lZDI1NTE5AAAAIPBcryQBgvInpa9VmXJtd12AOeJg/ywBvSTgkep6+0xs"
origin:
  created: "2027-01-04T12:59:06Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["b5147adb7999665bf6a443a29cbbd921b3dca7f6b147aaf1a830292d5024c2bf"]
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgD7dEtEBYzt0TUPsn2fdwX1vjmeD8CwVhCQm+rOVaoygAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQChxrEZz6qTgW99k3lDnr2XBWgecRnoiPY9E70UX0h//AxPu0mfBCoVPHR3KCbPZK+ZpIH2iXFn7rG+vuEjHxg0=
