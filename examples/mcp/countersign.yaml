upstreams:
  files:
    command: [npx, -y, "@modelcontextprotocol/server-filesystem@2026.8.31", files]
