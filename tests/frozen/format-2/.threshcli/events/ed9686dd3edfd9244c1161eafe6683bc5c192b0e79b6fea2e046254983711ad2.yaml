# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "retire"
needs: []
name: "ci"
key: "AAAAC3NzaC1lZDI1NTE5AAAAIOizBgM/Bq03hILKDNOCFa/ZDN3gWBcVtGOq1mSADDrL"
origin:
  created: "2027-01-04T13:23:32Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["b55eff5106d69575b2eeea1a5ce3f5dce8ff41f8a118a829f815ac7d16349888"]
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQFrdDPxxgQ3utUliGuJGKgSD7beDAE1LoJxWc8GDpAKThPigG5MjrFjreDlB9L0dKzakF7t09oqWu7jhXCO8TQo=
