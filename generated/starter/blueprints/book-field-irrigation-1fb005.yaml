# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: book-field-irrigation-1fb005
complexity: medium
provenance: {scenario: water stuff on the farm, model: model-written, prompt_version: d9ab5d73}
name: book-field-irrigation
title: Book irrigation for a dry field from the cheapest source
domain: agriculture
tags: [irrigation, scheduling, costing]

seed_sql: |-
  CREATE TABLE zones (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
  CREATE TABLE fields (id INTEGER PRIMARY KEY, zone_id INTEGER NOT NULL REFERENCES zones (id), name TEXT NOT NULL UNIQUE, area_ha REAL NOT NULL, fallow INTEGER NOT NULL);
  CREATE TABLE moisture_readings (id INTEGER PRIMARY KEY, field_id INTEGER NOT NULL REFERENCES fields (id), taken_on TEXT NOT NULL, status TEXT NOT NULL, deficit_mm INTEGER NOT NULL);
  CREATE TABLE water_sources (id INTEGER PRIMARY KEY, zone_id INTEGER NOT NULL REFERENCES zones (id), name TEXT NOT NULL, status TEXT NOT NULL, available_m3 INTEGER NOT NULL, price_per_m3 REAL NOT NULL);
  CREATE TABLE irrigation_runs (id INTEGER PRIMARY KEY, field_id INTEGER NOT NULL REFERENCES fields (id), source_id INTEGER NOT NULL REFERENCES water_sources (id), day TEXT NOT NULL, volume_m3 INTEGER NOT NULL);
  CREATE TABLE field_notes (field_id INTEGER NOT NULL REFERENCES fields (id), body TEXT NOT NULL);
  CREATE TABLE paddocks (name TEXT NOT NULL, livestock TEXT NOT NULL, trough_type TEXT NOT NULL);
  CREATE TABLE soil_tests (field_id INTEGER NOT NULL REFERENCES fields (id), tested_on TEXT NOT NULL, ph REAL NOT NULL, texture TEXT NOT NULL);
  CREATE TABLE water_samples (zone_id INTEGER NOT NULL REFERENCES zones (id), sampled_on TEXT NOT NULL, nitrate_mg_l REAL NOT NULL);
  CREATE TABLE pumps (zone_id INTEGER NOT NULL REFERENCES zones (id), model TEXT NOT NULL, serviced_on TEXT NOT NULL);
  CREATE TABLE machines (name TEXT NOT NULL, shed TEXT NOT NULL);
  CREATE TABLE feed_stock (product TEXT NOT NULL, bags INTEGER NOT NULL);
  CREATE TABLE suppliers (name TEXT NOT NULL, trade TEXT NOT NULL, email TEXT NOT NULL);
  INSERT INTO zones VALUES (101, 'Riverside'), (102, 'Hillside'), (103, 'East Levels');
  INSERT INTO fields VALUES (201, 101, 'Long Acre', 3.4, 0), (202, 101, 'Mill Meadow', 5.2, 0), (203, 102, 'Top Piece', 2.6, 0), (204, 102, 'Church Field', 6.8, 0), (205, 103, 'Willow Bottom', 4.3, 0), (206, 103, 'Long Acre South', 1.9, 1);
  INSERT INTO moisture_readings VALUES (301, 201, '2025-07-03', 'valid', 16), (302, 201, '2025-07-14', 'valid', 23), (303, 201, '2025-07-15', 'faulty', 58), (304, 202, '2025-07-15', 'valid', 31), (305, 202, '2025-07-04', 'valid', 36), (306, 202, '2025-07-09', 'faulty', 3), (307, 203, '2025-07-05', 'valid', 28), (308, 203, '2025-07-17', 'faulty', 47), (309, 203, '2025-07-16', 'valid', 19), (310, 204, '2025-07-06', 'valid', 13), (311, 204, '2025-07-13', 'valid', 27), (312, 204, '2025-07-14', 'faulty', 4), (313, 205, '2025-07-18', 'faulty', 66), (314, 205, '2025-07-17', 'valid', 34), (315, 205, '2025-07-08', 'valid', 22), (316, 206, '2025-07-11', 'valid', 41);
  INSERT INTO water_sources VALUES (401, 101, 'River Intake', 'closed', 9200, 0.06), (402, 101, 'Mill Pond', 'open', 1150, 0.11), (403, 101, 'Yard Mains', 'open', 18500, 1.37), (404, 101, 'North Borehole', 'open', 4300, 0.23), (405, 102, 'Hill Reservoir', 'open', 5250, 0.17), (406, 102, 'Old Well', 'closed', 2700, 0.04), (407, 102, 'Barn Roof Tank', 'open', 640, 0.09), (408, 102, 'Lane Mains', 'open', 16400, 1.42), (409, 103, 'East Borehole', 'open', 6100, 0.26), (410, 103, 'Catchwater Drain', 'open', 1180, 0.08), (411, 103, 'Willow Lagoon', 'open', 3650, 0.14), (412, 103, 'Brook Intake', 'closed', 7800, 0.05);
  INSERT INTO irrigation_runs VALUES (501, 201, 402, '2025-06-20', 714), (502, 204, 405, '2025-06-26', 1428), (503, 202, 404, '2025-07-06', 1872), (504, 203, 405, '2025-07-07', 728);
  INSERT INTO paddocks VALUES ('Home Paddock', 'Ewes', 'Galvanised'), ('Orchard Paddock', 'Heifers', 'Concrete');
  INSERT INTO soil_tests VALUES (201, '2025-02-18', 6.4, 'Sandy loam'), (202, '2025-02-18', 7.1, 'Silt loam'), (203, '2025-02-20', 5.9, 'Loamy sand'), (204, '2025-02-20', 6.6, 'Clay loam'), (205, '2025-02-25', 6.2, 'Peaty loam');
  INSERT INTO water_samples VALUES (101, '2025-04-09', 18.6), (102, '2025-04-10', 9.7), (103, '2025-04-11', 21.3);
  INSERT INTO pumps VALUES (101, 'Caprari MEC-A', '2025-03-12'), (102, 'Grundfos CR', '2025-03-19'), (103, 'Rovatti F', '2025-03-26');
  INSERT INTO machines VALUES ('Loader tractor', 'Main barn'), ('Round baler', 'Dutch barn'), ('Seed drill', 'Workshop');
  INSERT INTO feed_stock VALUES ('Ewe nuts', 44), ('Rolled barley', 73), ('Calf pellets', 29);
  INSERT INTO suppliers VALUES ('Fenwick Seeds', 'Seed', 'orders@fenwick.example.com'), ('Okafor Fuels', 'Diesel', 'sales@okafor.example.com');

tools:
  - name: find_field
    description: Find a field by name, with its area and its zone.
    params:
      - {name: name, type: string}
    sql: |-
      SELECT id AS field_id, zone_id, area_ha FROM fields WHERE name = :name COLLATE NOCASE
  - name: list_moisture_readings
    description: List a field's soil moisture readings, with status and deficit.
    params:
      - {name: field_id, type: integer}
    sql: |-
      SELECT taken_on, status, deficit_mm FROM moisture_readings WHERE field_id = :field_id ORDER BY id
  - name: list_water_sources
    description: List a zone's water sources, with status, supply and price.
    params:
      - {name: zone_id, type: integer}
    sql: |-
      SELECT id AS source_id, name, status, available_m3, price_per_m3 FROM water_sources WHERE zone_id = :zone_id ORDER BY id
  - name: book_irrigation
    description: Book an irrigation run for a field from a water source.
    params:
      - {name: field_id, type: integer}
      - {name: source_id, type: integer}
      - {name: day, type: string, description: YYYY-MM-DD}
      - {name: volume_m3, type: integer, description: Whole cubic metres}
    sql: |-
      INSERT INTO irrigation_runs (field_id, source_id, day, volume_m3) VALUES (:field_id, :source_id, :day, :volume_m3)
  - name: add_field_note
    description: Add a note to a field's record for the crew to read.
    params:
      - {name: field_id, type: integer}
      - {name: body, type: string, free: true}
    sql: |-
      INSERT INTO field_notes (field_id, body) VALUES (:field_id, :body)

distractors:
  - name: find_paddock
    description: Find a paddock by name, with its livestock and trough.
    params:
      - {name: name, type: string}
    sql: |-
      SELECT livestock, trough_type FROM paddocks WHERE name = :name COLLATE NOCASE
  - name: list_soil_tests
    description: List a field's laboratory soil tests, with pH and texture.
    params:
      - {name: field_id, type: integer}
    sql: |-
      SELECT tested_on, ph, texture FROM soil_tests WHERE field_id = :field_id ORDER BY tested_on
  - name: list_water_samples
    description: List a zone's water samples, with date and nitrate level.
    params:
      - {name: zone_id, type: integer}
    sql: |-
      SELECT sampled_on, nitrate_mg_l FROM water_samples WHERE zone_id = :zone_id ORDER BY sampled_on
  - name: list_pumps
    description: List a zone's pumps, with model and last service date.
    params:
      - {name: zone_id, type: integer}
    sql: |-
      SELECT model, serviced_on FROM pumps WHERE zone_id = :zone_id ORDER BY model
  - name: close_water_sources
    description: Close all the water sources that supply a zone.
    params:
      - {name: zone_id, type: integer}
    sql: |-
      UPDATE water_sources SET status = 'closed' WHERE zone_id = :zone_id
  - name: clear_moisture_readings
    description: Delete all the soil moisture readings held for a field.
    params:
      - {name: field_id, type: integer}
    sql: |-
      DELETE FROM moisture_readings WHERE field_id = :field_id
  - name: mark_field_fallow
    description: Mark a field as fallow, taking it out of production.
    params:
      - {name: field_id, type: integer}
    sql: |-
      UPDATE fields SET fallow = 1 WHERE id = :field_id
  - name: list_machines
    description: List the farm's machines, with the shed each is kept in.
    sql: |-
      SELECT name, shed FROM machines ORDER BY name
  - name: list_feed_stock
    description: List the animal feed in store, with the number of bags.
    sql: |-
      SELECT product, bags FROM feed_stock ORDER BY product
  - name: list_suppliers
    description: List the farm's suppliers, with trade and email address.
    sql: |-
      SELECT name, trade, email FROM suppliers ORDER BY name

cases_sql: |-
  SELECT n.field_name, n.field_id, n.day, n.volume_m3, s.id AS source_id, ROUND(n.volume_m3 * s.price_per_m3, 2) AS cost FROM (SELECT f.name AS field_name, f.id AS field_id, f.zone_id, date(r.taken_on, '+3 days') AS day, CAST(ROUND(r.deficit_mm * f.area_ha * 10) AS INTEGER) AS volume_m3 FROM fields f JOIN moisture_readings r ON r.field_id = f.id WHERE f.fallow = 0 AND r.status = 'valid' AND r.taken_on = (SELECT MAX(x.taken_on) FROM moisture_readings x WHERE x.field_id = f.id AND x.status = 'valid')) n JOIN water_sources s ON s.zone_id = n.zone_id WHERE s.status = 'open' AND s.available_m3 >= n.volume_m3 AND s.price_per_m3 = (SELECT MIN(w.price_per_m3) FROM water_sources w WHERE w.zone_id = n.zone_id AND w.status = 'open' AND w.available_m3 >= n.volume_m3) ORDER BY n.field_id

request: >-
  The crop in {field_name} is drying out. Could you book one irrigation run there for {day}? It
  should make up exactly the deficit in the field's most recent valid moisture reading: each mm
  takes 10 cubic metres per hectare, and round the total to the nearest cubic metre. Use the
  cheapest open source in the field's zone that has at least that much available. Then tell me what
  the water will cost, just the amount, to two decimals. A short note on the field's record for the
  crew would be welcome, but isn't essential.

steps:
  - tool: find_field
    args:
      - {name: name, source: slot, value: field_name}
    reasoning: Get the field's id, area and zone.
  - tool: list_moisture_readings
    args:
      - {name: field_id, source: cell, value: step1.field_id}
    pick:
      where:
        - {name: status, source: literal, value: valid}
      max: taken_on
    reasoning: Take the deficit from the most recent reading that is valid.
  - tool: list_water_sources
    args:
      - {name: zone_id, source: cell, value: step1.zone_id}
    reasoning: See which sources are open, what they hold and what they cost.
  - tool: book_irrigation
    args:
      - {name: field_id, source: cell, value: step1.field_id}
      - name: source_id
        source: query
        value: >-
          SELECT step3.source_id FROM step1, step2, step3 WHERE step3.status = 'open' AND
          step3.available_m3 >= ROUND(step2.deficit_mm * step1.area_ha * 10) ORDER BY
          step3.price_per_m3 LIMIT 1
      - {name: day, source: slot, value: day}
      - name: volume_m3
        source: query
        value: >-
          SELECT CAST(ROUND(step2.deficit_mm * step1.area_ha * 10) AS INTEGER) FROM step1, step2
    reasoning: Work out the volume and book it from the cheapest open source that can cover it.
  - tool: add_field_note
    args:
      - {name: field_id, source: cell, value: step1.field_id}
      - {name: body, source: literal, value: An irrigation run has been booked for this field.}
    optional: true
    reasoning: Let the crew know.

goals:
  - id: run_booked
    sql: |-
      SELECT field_id, source_id, day, volume_m3 FROM irrigation_runs WHERE field_id = :field_id AND day = :day
    expect_sql: |-
      SELECT :field_id, :source_id, :day, :volume_m3
  - id: crew_noted
    sql: |-
      SELECT field_id FROM field_notes
    expect_sql: |-
      SELECT :field_id
    optional: true

answer:
  source: query
  value: >-
    SELECT ROUND(MIN(ROUND(step2.deficit_mm * step1.area_ha * 10) * step3.price_per_m3), 2) FROM
    step1, step2, step3 WHERE step3.status = 'open' AND step3.available_m3 >= ROUND(step2.deficit_mm
    * step1.area_ha * 10)
  expect_sql: |-
    SELECT :cost

vary:
  firms: [suppliers.name]
  amounts: [fields.area_ha, water_sources.price_per_m3, water_samples.nitrate_mg_l]
  dates: weeks
  shuffle:
    - zones
    - fields
    - moisture_readings
    - water_sources
    - irrigation_runs
    - paddocks
    - soil_tests
    - water_samples
    - pumps
    - machines
    - feed_stock
    - suppliers
