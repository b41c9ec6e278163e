name: Pages

on:
  workflow_dispatch:
  push:
    branches: [main]

permissions:
  contents: read

# A deployment that has begun is left to finish.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - name: Install what JavaFX measures text with
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends libfreetype6 libpangoft2-1.0-0 fonts-dejavu-core
      - run: ./fiberscope site -o target/site --lang en
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
