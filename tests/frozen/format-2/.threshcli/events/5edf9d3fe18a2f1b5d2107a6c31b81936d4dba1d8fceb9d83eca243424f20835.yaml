# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "lock"
needs: []
threshold: 0.3
comparator: ">="
direction: "higher"
tie_rule: "fewest-positives"
rule: {given: 0.3}
heads: [{score: "score", label: "label"}]
options: {confidence: 0.95, interval: "clopper-pearson"}
origin:
  created: "2027-01-04T12:59:04Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["aeabde2a123a3fdfc39531923469547b7d09dc91cde6760686543ebc20b1b600"]
request: "d92bab11f969ad3d3276d5d82248184d09141c9748e5b7a7e26eae7bd739a539"
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgD7dEtEBYzt0TUPsn2fdwX1vjmeD8CwVhCQm+rOVaoygAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQLo8kvhAxGYLHOQeW1ULuZuzdB36YS9trQOjcNSGzmGUZuk+w0mfAffofhJ6+OEx0rGq//nhPvy6WUE6TGyvzQM=
