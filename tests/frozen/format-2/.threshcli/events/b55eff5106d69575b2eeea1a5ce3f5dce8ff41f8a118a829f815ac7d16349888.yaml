# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "override"
needs: []
reason: "Two branches read merged.csv"
events:
- "4206665087ce7d64e2097eab7c9ccbb75876707a58facc5011abc29fcedccef9"
- "8f82d626a7bf0516ac86be004182c04dce0ece03f47aabfe38e53ba9ea999374"
origin:
  created: "2027-01-04T13:23:32Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["4206665087ce7d64e2097eab7c9ccbb75876707a58facc5011abc29fcedccef9", "8f82d626a7bf0516ac86be004182c04dce0ece03f47aabfe38e53ba9ea999374"]
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQHZs4PZwkYdNCe2lxV68D54DQYZcHv+/iauYvqGS4gMP8mQqye4ENG48uHCQaCLNzmJSnr2cNPliUw47CvSLSg4=
