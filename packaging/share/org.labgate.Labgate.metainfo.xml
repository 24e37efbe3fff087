<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.labgate.Labgate</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Labgate</name>
  <summary>Prove a network change before making it</summary>
  <summary xml:lang="de">Netzänderungen vorab nachweisen</summary>
  <description>
    <p>
      Labgate boots a topology as real FRR and nftables nodes in about a second, without root or Docker. Compose checks
      in forms, rehearse a change, review what it alters, and run compliance tests. Then run the same plan on real
      devices over SSH.
    </p>
  </description>
  <url type="homepage">@PROJECT_HOMEPAGE_URL@</url>
  <launchable type="desktop-id">org.labgate.Labgate.desktop</launchable>
  <provides>
    <binary>labgate</binary>
    <binary>labgate-workbench</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
