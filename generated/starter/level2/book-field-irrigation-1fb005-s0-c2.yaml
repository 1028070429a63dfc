# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: book-field-irrigation-1fb005-s0-c2
family: book-field-irrigation-1fb005
title: Book irrigation for a dry field from the cheapest source
kind: workflow
domain: agriculture
complexity: medium
tags: [irrigation, scheduling, costing]

prompt: >-
  The crop in Mill Meadow is drying out. Could you book one irrigation run there for 2025-07-18? It
  should make up exactly the deficit in the field's most recent valid moisture reading: each mm
  takes 10 cubic metres per hectare, and round the total to the nearest cubic metre. Use the
  cheapest open source in the field's zone that has at least that much available. Then tell me what
  the water will cost, just the amount, to two decimals. A short note on the field's record for the
  crew would be welcome, but isn't essential.

seed_sql: |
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
  INSERT INTO zones (id, name) VALUES
    (32442, 'Riverside'),
    (35213, 'Hillside'),
    (38171, 'East Levels');
  INSERT INTO paddocks (name, livestock, trough_type) VALUES
    ('Home Paddock', 'Ewes', 'Galvanised'),
    ('Orchard Paddock', 'Heifers', 'Concrete');
  INSERT INTO machines (name, shed) VALUES
    ('Loader tractor', 'Main barn'),
    ('Round baler', 'Dutch barn'),
    ('Seed drill', 'Workshop');
  INSERT INTO feed_stock (product, bags) VALUES
    ('Ewe nuts', 44),
    ('Rolled barley', 73),
    ('Calf pellets', 29);
  INSERT INTO suppliers (name, trade, email) VALUES
    ('Fenwick Seeds', 'Seed', 'orders@fenwick.example.com'),
    ('Okafor Fuels', 'Diesel', 'sales@okafor.example.com');
  INSERT INTO fields (id, zone_id, name, area_ha, fallow) VALUES
    (24347, 32442, 'Long Acre', 3.4, 0),
    (25610, 32442, 'Mill Meadow', 5.2, 0),
    (27093, 35213, 'Top Piece', 2.6, 0),
    (27652, 35213, 'Church Field', 6.8, 0),
    (28459, 38171, 'Willow Bottom', 4.3, 0),
    (29774, 38171, 'Long Acre South', 1.9, 1);
  INSERT INTO water_sources (id, zone_id, name, status, available_m3, price_per_m3) VALUES
    (17413, 32442, 'River Intake', 'closed', 9200, 0.06),
    (17966, 32442, 'Mill Pond', 'open', 1150, 0.11),
    (18511, 32442, 'Yard Mains', 'open', 18500, 1.37),
    (19063, 32442, 'North Borehole', 'open', 4300, 0.23),
    (19397, 35213, 'Hill Reservoir', 'open', 5250, 0.17),
    (19878, 35213, 'Old Well', 'closed', 2700, 0.04),
    (20434, 35213, 'Barn Roof Tank', 'open', 640, 0.09),
    (21257, 35213, 'Lane Mains', 'open', 16400, 1.42),
    (21683, 38171, 'East Borehole', 'open', 6100, 0.26),
    (22052, 38171, 'Catchwater Drain', 'open', 1180, 0.08),
    (22345, 38171, 'Willow Lagoon', 'open', 3650, 0.14),
    (22910, 38171, 'Brook Intake', 'closed', 7800, 0.05);
  INSERT INTO water_samples (zone_id, sampled_on, nitrate_mg_l) VALUES
    (32442, '2025-04-09', 18.6),
    (35213, '2025-04-10', 9.7),
    (38171, '2025-04-11', 21.3);
  INSERT INTO pumps (zone_id, model, serviced_on) VALUES
    (32442, 'Caprari MEC-A', '2025-03-12'),
    (35213, 'Grundfos CR', '2025-03-19'),
    (38171, 'Rovatti F', '2025-03-26');
  INSERT INTO moisture_readings (id, field_id, taken_on, status, deficit_mm) VALUES
    (51319, 24347, '2025-07-03', 'valid', 16),
    (51822, 24347, '2025-07-14', 'valid', 23),
    (52225, 24347, '2025-07-15', 'faulty', 58),
    (52441, 25610, '2025-07-15', 'valid', 31),
    (52994, 25610, '2025-07-04', 'valid', 36),
    (53476, 25610, '2025-07-09', 'faulty', 3),
    (53691, 27093, '2025-07-05', 'valid', 28),
    (54309, 27093, '2025-07-17', 'faulty', 47),
    (54318, 27093, '2025-07-16', 'valid', 19),
    (54894, 27652, '2025-07-06', 'valid', 13),
    (55287, 27652, '2025-07-13', 'valid', 27),
    (55438, 27652, '2025-07-14', 'faulty', 4),
    (55840, 28459, '2025-07-18', 'faulty', 66),
    (56477, 28459, '2025-07-17', 'valid', 34),
    (56912, 28459, '2025-07-08', 'valid', 22),
    (57046, 29774, '2025-07-11', 'valid', 41);
  INSERT INTO soil_tests (field_id, tested_on, ph, texture) VALUES
    (24347, '2025-02-18', 6.4, 'Sandy loam'),
    (25610, '2025-02-18', 7.1, 'Silt loam'),
    (27093, '2025-02-20', 5.9, 'Loamy sand'),
    (27652, '2025-02-20', 6.6, 'Clay loam'),
    (28459, '2025-02-25', 6.2, 'Peaty loam');
  INSERT INTO irrigation_runs (id, field_id, source_id, day, volume_m3) VALUES
    (42342, 24347, 17966, '2025-06-20', 714),
    (44779, 27652, 19397, '2025-06-26', 1428),
    (45619, 25610, 19063, '2025-07-06', 1872),
    (48038, 27093, 19397, '2025-07-07', 728);

tools:
  - name: mark_field_fallow
    description: Mark a field as fallow, taking it out of production.
    role: noise
    cost: 2
    params: {field_id: {type: integer}}
    sql: |-
      UPDATE fields SET fallow = 1 WHERE id = :field_id
  - name: list_water_sources
    description: List a zone's water sources, with status, supply and price.
    role: required
    params: {zone_id: {type: integer}}
    sql: |-
      SELECT id AS source_id, name, status, available_m3, price_per_m3 FROM water_sources WHERE zone_id = :zone_id ORDER BY id
  - name: book_irrigation
    description: Book an irrigation run for a field from a water source.
    role: required
    cost: 2
    params:
      field_id: {type: integer}
      source_id: {type: integer}
      day: {type: string, description: YYYY-MM-DD}
      volume_m3: {type: integer, description: Whole cubic metres}
    sql: |-
      INSERT INTO irrigation_runs (field_id, source_id, day, volume_m3) VALUES (:field_id, :source_id, :day, :volume_m3)
  - name: list_moisture_readings
    description: List a field's soil moisture readings, with status and deficit.
    role: required
    params: {field_id: {type: integer}}
    sql: |-
      SELECT taken_on, status, deficit_mm FROM moisture_readings WHERE field_id = :field_id ORDER BY id
  - name: find_paddock
    description: Find a paddock by name, with its livestock and trough.
    role: noise
    params: {name: {type: string}}
    sql: |-
      SELECT livestock, trough_type FROM paddocks WHERE name = :name COLLATE NOCASE
  - name: find_field
    description: Find a field by name, with its area and its zone.
    role: required
    params: {name: {type: string}}
    sql: |-
      SELECT id AS field_id, zone_id, area_ha FROM fields WHERE name = :name COLLATE NOCASE
  - name: add_field_note
    description: Add a note to a field's record for the crew to read.
    role: optional
    cost: 2
    params: {field_id: {type: integer}, body: {type: string, free: true}}
    sql: |-
      INSERT INTO field_notes (field_id, body) VALUES (:field_id, :body)

noise_ratio: 0.3
limits: {max_steps: 10, budget: 12}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_field
        args: {name: Mill Meadow}
        reasoning: Get the field's id, area and zone.
      - tool: list_moisture_readings
        args: {field_id: 25610}
        pick: {where: {status: valid}, max: taken_on}
        reasoning: Take the deficit from the most recent reading that is valid.
      - tool: list_water_sources
        args: {zone_id: 32442}
        reasoning: See which sources are open, what they hold and what they cost.
      - tool: book_irrigation
        args: {field_id: 25610, source_id: 19063, day: "2025-07-18", volume_m3: 1612}
        computed:
          source_id: |-
            SELECT step3.source_id FROM step1, step2, step3 WHERE step3.status = 'open' AND step3.available_m3 >= ROUND(step2.deficit_mm * step1.area_ha * 10) ORDER BY step3.price_per_m3 LIMIT 1
          volume_m3: |-
            SELECT CAST(ROUND(step2.deficit_mm * step1.area_ha * 10) AS INTEGER) FROM step1, step2
        reasoning: Work out the volume and book it from the cheapest open source that can cover it.
      - tool: add_field_note
        args: {field_id: 25610, body: An irrigation run has been booked for this field.}
        reasoning: Let the crew know.
      - tool: submit
        args: {answer: 370.76}
        computed:
          answer: |-
            SELECT ROUND(MIN(ROUND(step2.deficit_mm * step1.area_ha * 10) * step3.price_per_m3), 2) FROM step1, step2, step3 WHERE step3.status = 'open' AND step3.available_m3 >= ROUND(step2.deficit_mm * step1.area_ha * 10)
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_field, args: {name: Mill Meadow}}
      - tool: list_moisture_readings
        args: {field_id: 25610}
        pick: {where: {status: valid}, max: taken_on}
      - {tool: list_water_sources, args: {zone_id: 32442}}
      - tool: book_irrigation
        args: {field_id: 25610, source_id: 19063, day: "2025-07-18", volume_m3: 1612}
        computed:
          source_id: |-
            SELECT step3.source_id FROM step1, step2, step3 WHERE step3.status = 'open' AND step3.available_m3 >= ROUND(step2.deficit_mm * step1.area_ha * 10) ORDER BY step3.price_per_m3 LIMIT 1
          volume_m3: |-
            SELECT CAST(ROUND(step2.deficit_mm * step1.area_ha * 10) AS INTEGER) FROM step1, step2
      - tool: submit
        args: {answer: 370.76}
        computed:
          answer: |-
            SELECT ROUND(MIN(ROUND(step2.deficit_mm * step1.area_ha * 10) * step3.price_per_m3), 2) FROM step1, step2, step3 WHERE step3.status = 'open' AND step3.available_m3 >= ROUND(step2.deficit_mm * step1.area_ha * 10)
  - type: recovery
    note: Tries find_paddock before find_field.
    score: 0.99
    steps:
      - {tool: find_paddock, args: {name: Mill Meadow}}
      - tool: find_field
        args: {name: Mill Meadow}
        reasoning: Get the field's id, area and zone.
      - tool: list_moisture_readings
        args: {field_id: 25610}
        pick: {where: {status: valid}, max: taken_on}
        reasoning: Take the deficit from the most recent reading that is valid.
      - tool: list_water_sources
        args: {zone_id: 32442}
        reasoning: See which sources are open, what they hold and what they cost.
      - tool: book_irrigation
        args: {field_id: 25610, source_id: 19063, day: "2025-07-18", volume_m3: 1612}
        reasoning: Work out the volume and book it from the cheapest open source that can cover it.
      - tool: add_field_note
        args: {field_id: 25610, body: An irrigation run has been booked for this field.}
        reasoning: Let the crew know.
      - {tool: submit, args: {answer: 370.76}}
  - type: instructive
    note: Takes the row of list_moisture_readings with status = 'valid' and the smallest taken_on.
    score: 0
    steps:
      - {tool: find_field, args: {name: Mill Meadow}}
      - tool: list_moisture_readings
        args: {field_id: 25610}
        pick: {where: {status: valid}, min: taken_on}
      - {tool: list_water_sources, args: {zone_id: 32442}}
      - tool: book_irrigation
        args: {field_id: 25610, source_id: 19063, day: "2025-07-18", volume_m3: 1872}
      - tool: add_field_note
        args: {field_id: 25610, body: An irrigation run has been booked for this field.}
      - {tool: submit, args: {answer: 430.56}}

rubric:
  - id: run_booked
    check: state
    weight: 0.4
    sql: |-
      SELECT field_id, source_id, day, volume_m3 FROM irrigation_runs WHERE field_id = 25610 AND day = '2025-07-18'
    expect: [[25610, 19063, "2025-07-18", 1612]]
  - id: crew_noted
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT field_id FROM field_notes
    expect: [[25610]]
  - {id: right_answer, check: answer, weight: 0.4, expect: 370.76}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [field_notes.body]}

provenance:
  scenario: water stuff on the farm
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
