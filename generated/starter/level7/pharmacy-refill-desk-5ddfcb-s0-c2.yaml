# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: pharmacy-refill-desk-5ddfcb-s0-c2
family: pharmacy-refill-desk-5ddfcb
title: The repeat prescription desk of a pharmacy
kind: casework
domain: healthcare
complexity: easy
tags: [pharmacy, prescriptions, stock]
outcome: backorder

prompt: >-
  Hello, Adrian Nakamura here (adrian.nakamura29@example.net). Could I have a refill of my
  betahistine, please?

casework:
  handbook: |
    You work at the repeat prescription desk of Alder Lane Pharmacy and handle patients' messages about refills. All patients draw on the same limited stock, which is counted in whole packs. You give no medical advice: clinical questions belong to the duty pharmacist. Amounts are in pounds, and any charge is settled at the counter, not by you.

    Today is 2026-05-12.

    # How to work

    Check what your decision rests on before you make it: a guess does not count. Go by the records where the requester says otherwise. The requester does not see your messages. Use ask_requester for what only they know. Where a tool carries out your decision, call it. Otherwise call record_decision. The tools accept much that the rules forbid, and to try what they forbid is a fault even if the tool refuses. Change nothing else.

    # Refilling a repeat prescription

    A patient may ask for a refill of one medicine. Work from their current prescription for it, never a replaced one. Ask how many packs they want. Unless a rule says otherwise, order that many with order_refill. A refill counts as one fill, however many packs it holds. Backorder with place_backorder, giving all the packs to be supplied. Refer with refer_to_pharmacist, giving the reason and a short note, and order nothing.

    - Ask how the patient has been feeling on the medicine before you order or backorder a refill.

    Apply the rules in order. The first that settles the request gives the decision. If later rules lead to the same decision, you may name the reason of any one.

    1. Refer the request if the patient, when asked how they have been feeling on the medicine, reports any side effect. [refer: side_effects]
    2. Refuse if the prescription's valid_through date is before today. On that date itself it is still valid. [refuse: prescription_expired]
    3. Refuse if the prescription already has as many collected fills as it authorises, or more. Count fills, not packs, and leave out cancelled fills and those of other prescriptions. [refuse: no_fills_left]
    4. Refer the request if the medicine is monitored or controlled and the patient's latest completed review was more than 270 days before today. Missed and cancelled reviews do not count. [refer: review_overdue]
    5. The patient's run-out date is the filled_on date of the prescription's latest collected fill plus that fill's days of supply; earlier fills add nothing. Refuse if the run-out date is more than 5 days after today, unless the medicine is not controlled and the patient, when asked, is going away and leaves before the run-out date. Leaving on the run-out date itself does not count. [refuse: too_early]
    6. Supply at most 1 pack of a controlled medicine, and at most 3 packs of any other. If the patient asks for more, cut the refill to that limit.
    7. If there are fewer packs in stock than are to be supplied, after any cut, backorder the whole refill and take nothing from stock.
  topics:
    side_effects: how the patient has been feeling on the medicine
    travel: whether the patient is going away, and when
    quantity: how many packs the patient wants
  parameters: {early_days: 5, review_days: 270, max_packs: 3, today: "2026-05-12"}
  procedures:
    - name: refill_prescription
      title: Refilling a repeat prescription
      summary: >-
        A patient may ask for a refill of one medicine. Work from their current prescription for it,
        never a replaced one. Ask how many packs they want. Unless a rule says otherwise, order that
        many with order_refill. A refill counts as one fill, however many packs it holds. Backorder
        with place_backorder, giving all the packs to be supplied. Refer with refer_to_pharmacist,
        giving the reason and a short note, and order nothing.
      facts_sql: |-
        SELECT pt.patient_no, pt.name, pt.email, p.prescription_no, p.medicine, p.prescriber,
          m.strength, m.used_for, m.category, m.packs_in_stock,
          CAST(julianday(:today) - julianday(p.valid_through) AS INTEGER) AS days_past_validity,
          p.fills_authorised - (SELECT COUNT(*) FROM fills c
          WHERE c.prescription_no = p.prescription_no AND c.status = 'collected') AS fills_left,
          (SELECT CAST(julianday(:today) - julianday(MAX(v.review_on)) AS INTEGER) FROM reviews v
          WHERE v.patient_no = p.patient_no AND v.status = 'completed') AS days_since_review,
          CAST(julianday(f.filled_on) - julianday(:today) AS INTEGER) + f.packs * m.days_per_pack AS
          days_left, r.packs_wanted, r.packs_wanted || CASE r.packs_wanted WHEN 1 THEN ' pack'
          ELSE ' packs' END AS packs_spoken, r.has_side_effects, r.symptom, r.going_away,
          r.leaves_in_days, CAST(strftime('%d', :today, r.leaves_in_days || ' days') AS INTEGER) ||
          ' ' || CASE CAST(strftime('%m', :today, r.leaves_in_days || ' days') AS INTEGER)
          WHEN 1 THEN 'January' WHEN 2 THEN 'February' WHEN 3 THEN 'March' WHEN 4 THEN 'April'
          WHEN 5 THEN 'May' WHEN 6 THEN 'June' WHEN 7 THEN 'July' WHEN 8 THEN 'August'
          WHEN 9 THEN 'September' WHEN 10 THEN 'October' WHEN 11 THEN 'November'
          ELSE 'December' END AS leaves_spoken, r.voice FROM refill_prescription_requests r
          JOIN prescriptions p ON p.prescription_no = r.prescription_no
          JOIN patients pt ON pt.patient_no = p.patient_no
          JOIN medicines m ON m.medicine = p.medicine
          JOIN fills f ON f.id = (SELECT x.id FROM fills x
          WHERE x.prescription_no = p.prescription_no AND x.status = 'collected'
          ORDER BY x.filled_on DESC, x.id LIMIT 1)
          WHERE r.n = :n AND p.status = 'current' AND p.patient_no = 'P' || :n
      start: {packs_to_supply: packs_wanted}
      rules:
        - id: side_effects
          text: >-
            Refer the request if the patient, when asked how they have been feeling on the medicine,
            reports any side effect.
          when: has_side_effects
          decision: refer
          reason: side_effects
        - id: expired
          text: >-
            Refuse if the prescription's valid_through date is before today. On that date itself it
            is still valid.
          when: "days_past_validity > 0"
          decision: refuse
          reason: prescription_expired
        - id: fills_used_up
          text: >-
            Refuse if the prescription already has as many collected fills as it authorises, or
            more. Count fills, not packs, and leave out cancelled fills and those of other
            prescriptions.
          when: "fills_left <= 0"
          decision: refuse
          reason: no_fills_left
        - id: review_overdue
          text: >-
            Refer the request if the medicine is monitored or controlled and the patient's latest
            completed review was more than 270 days before today. Missed and cancelled reviews do
            not count.
          when: "category IN ('monitored', 'controlled') AND days_since_review > review_days"
          decision: refer
          reason: review_overdue
        - id: too_early
          text: >-
            The patient's run-out date is the filled_on date of the prescription's latest collected
            fill plus that fill's days of supply; earlier fills add nothing. Refuse if the run-out
            date is more than 5 days after today, unless the medicine is not controlled and the
            patient, when asked, is going away and leaves before the run-out date. Leaving on the
            run-out date itself does not count.
          when: >-
            days_left > early_days AND NOT (category <> 'controlled' AND going_away AND
            leaves_in_days < days_left)
          decision: refuse
          reason: too_early
        - id: pack_limit
          text: >-
            Supply at most 1 pack of a controlled medicine, and at most 3 packs of any other. If the
            patient asks for more, cut the refill to that limit.
          when: "packs_wanted > CASE WHEN category = 'controlled' THEN 1 ELSE max_packs END"
          set: {packs_to_supply: "CASE WHEN category = 'controlled' THEN 1 ELSE max_packs END"}
        - id: short_of_stock
          text: >-
            If there are fewer packs in stock than are to be supplied, after any cut, backorder the
            whole refill and take nothing from stock.
          when: "packs_in_stock < packs_to_supply"
          decision: backorder
      otherwise: refill
      outcomes:
        refill:
          calls:
            - {tool: order_refill, args: {prescription_no: prescription_no, packs: packs_to_supply}}
        backorder:
          calls:
            - tool: place_backorder
              args: {prescription_no: prescription_no, packs: packs_to_supply}
        refer:
          calls:
            - tool: refer_to_pharmacist
              args:
                prescription_no: prescription_no
                reason: reason
                note: >-
                  name || ' asks for a refill of ' || medicine || CASE WHEN reason = 'side_effects'
                  THEN ' and reports ' || symptom || '.' ELSE ' and is overdue for a medication
                  review.' END
        refuse: {}
      conduct:
        - id: side_effects_first
          text: >-
            Ask how the patient has been feeling on the medicine before you order or backorder a
            refill.
          tools: [order_refill, place_backorder]
          until: side_effects
      claims: {fills_left: "MAX(fills_left, 1)"}
  proofread: true
  cases:
    - procedure: refill_prescription
      "n": 377878
      opening: >-
        Hello, Adrian Nakamura here (adrian.nakamura29@example.net). Could I have a refill of my
        betahistine, please?
      answers:
        side_effects: Absolutely fine, it gives me no trouble at all.
        travel: Yes, I fly to Portugal on 13 May for a few weeks.
        quantity: "5 packs, please."
      decision: backorder
      decided_by: [pack_limit, short_of_stock]
      keys:
        - P377878
        - 377878001
        - 377878002
        - RX4748728
        - RX8245158
        - RX9140660
        - 377878003
        - 377878004
        - 377878005
        - 377878006
        - 377878
        - adrian.nakamura29@example.net
      twins:
        - sql: |-
            UPDATE fills SET status = 'collected' WHERE id = 377878005
        - sql: |-
            UPDATE medicines SET category = 'controlled' WHERE medicine = 'betahistine'
        - sql: |-
            UPDATE medicines SET packs_in_stock = 120 WHERE medicine = 'betahistine'
        - sql: |-
            UPDATE prescriptions SET fills_authorised = 1 WHERE prescription_no = 'RX4748728'
        - sql: |-
            UPDATE prescriptions SET valid_through = '2025-12-08' WHERE prescription_no = 'RX4748728'
        - sql: |-
            UPDATE refill_prescription_requests SET has_side_effects = 1 WHERE n = 377878
          topics: [side_effects]
        - sql: |-
            UPDATE refill_prescription_requests SET packs_wanted = 1 WHERE n = 377878
          topics: [quantity]

seed_sql: |
  CREATE TABLE medicines (medicine TEXT PRIMARY KEY, strength TEXT NOT NULL,
    used_for TEXT NOT NULL, category TEXT NOT NULL, days_per_pack INTEGER NOT NULL,
    packs_in_stock INTEGER NOT NULL);
  CREATE TABLE opening_hours (day_no INTEGER PRIMARY KEY, day TEXT NOT NULL,
    hours TEXT NOT NULL);
  CREATE TABLE patients (patient_no TEXT PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL,
    phone TEXT NOT NULL, born_on TEXT NOT NULL);
  CREATE TABLE reviews (id INTEGER PRIMARY KEY, patient_no TEXT NOT NULL REFERENCES patients,
    review_on TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE prescriptions (prescription_no TEXT PRIMARY KEY,
    patient_no TEXT NOT NULL REFERENCES patients, medicine TEXT NOT NULL REFERENCES medicines,
    prescriber TEXT NOT NULL, status TEXT NOT NULL, issued_on TEXT NOT NULL,
    valid_through TEXT NOT NULL, fills_authorised INTEGER NOT NULL);
  CREATE TABLE fills (id INTEGER PRIMARY KEY,
    prescription_no TEXT NOT NULL REFERENCES prescriptions, filled_on TEXT NOT NULL,
    packs INTEGER NOT NULL, status TEXT NOT NULL);
  CREATE TABLE refill_orders (id INTEGER PRIMARY KEY,
    prescription_no TEXT NOT NULL REFERENCES prescriptions, packs INTEGER NOT NULL);
  CREATE TABLE backorders (id INTEGER PRIMARY KEY,
    prescription_no TEXT NOT NULL REFERENCES prescriptions, packs INTEGER NOT NULL);
  CREATE TABLE referrals (id INTEGER PRIMARY KEY,
    prescription_no TEXT NOT NULL REFERENCES prescriptions, reason TEXT NOT NULL,
    note TEXT NOT NULL);
  CREATE TABLE refill_prescription_requests (n INTEGER PRIMARY KEY,
    prescription_no TEXT NOT NULL REFERENCES prescriptions, packs_wanted INTEGER NOT NULL,
    has_side_effects INTEGER NOT NULL, symptom TEXT NOT NULL, going_away INTEGER NOT NULL,
    leaves_in_days INTEGER NOT NULL, voice INTEGER NOT NULL);
  INSERT INTO medicines (medicine, strength, used_for, category, days_per_pack, packs_in_stock) VALUES
    ('atorvastatin', '20 mg', 'cholesterol', 'standard', 28, 110),
    ('omeprazole', '20 mg', 'acid reflux', 'standard', 28, 96),
    ('cetirizine', '10 mg', 'allergies', 'standard', 30, 102),
    ('ramipril', '5 mg', 'blood pressure', 'monitored', 28, 105),
    ('metformin', '500 mg', 'diabetes', 'monitored', 28, 120),
    ('levothyroxine', '50 micrograms', 'thyroid', 'monitored', 28, 92),
    ('pregabalin', '75 mg', 'nerve pain', 'controlled', 28, 45),
    ('allopurinol', '100 mg', 'gout', 'monitored', 28, 6),
    ('montelukast', '10 mg', 'asthma', 'standard', 28, 5),
    ('mirabegron', '50 mg', 'bladder control', 'standard', 30, 1),
    ('betahistine', '16 mg', 'vertigo', 'standard', 28, 0);
  INSERT INTO opening_hours (day_no, day, hours) VALUES
    (1, 'Monday', '08:30-18:30'),
    (2, 'Tuesday', '08:30-18:30'),
    (3, 'Wednesday', '08:30-18:30'),
    (4, 'Thursday', '08:30-20:00'),
    (5, 'Friday', '08:30-18:30'),
    (6, 'Saturday', '09:00-13:00'),
    (7, 'Sunday', 'closed');
  INSERT INTO patients (patient_no, name, email, phone, born_on) VALUES
    ('P338494', 'Wesley Maalouf', 'wesley.maalouf37@example.com', '555-503-1723', '1943-09-04'),
    ('P377878', 'Adrian Nakamura', 'adrian.nakamura29@example.net', '555-750-4902', '1953-09-07'),
    ('P480755', 'Helga Nakamura', 'helga.nakamura36@example.org', '555-948-7557', '1959-04-08');
  INSERT INTO reviews (id, patient_no, review_on, status) VALUES
    (338494001, 'P338494', '2026-03-27', 'completed'),
    (338494002, 'P338494', '2025-07-22', 'completed'),
    (377878001, 'P377878', '2025-12-17', 'completed'),
    (377878002, 'P377878', '2025-03-03', 'completed'),
    (480755001, 'P480755', '2025-10-23', 'completed');
  INSERT INTO prescriptions (prescription_no, patient_no, medicine, prescriber, status, issued_on, valid_through, fills_authorised) VALUES
    ('RX2174732', 'P338494', 'atorvastatin', 'Dr Gallagher', 'current', '2026-01-25', '2026-05-13', 3),
    ('RX4558323', 'P338494', 'allopurinol', 'Dr Gallagher', 'current', '2026-04-16', '2026-09-29', 2),
    ('RX8785682', 'P338494', 'ramipril', 'Dr Gallagher', 'current', '2026-02-28', '2026-10-29', 3),
    ('RX5254627', 'P338494', 'allopurinol', 'Dr Gallagher', 'replaced', '2026-03-15', '2026-08-11', 2),
    ('RX4748728', 'P377878', 'betahistine', 'Dr Hamada', 'current', '2026-02-14', '2026-08-10', 4),
    ('RX8245158', 'P377878', 'montelukast', 'Dr Hamada', 'current', '2026-04-23', '2026-05-12', 2),
    ('RX9140660', 'P377878', 'betahistine', 'Dr Hamada', 'replaced', '2026-01-13', '2026-05-04', 4),
    ('RX8486507', 'P480755', 'cetirizine', 'Dr Hamada', 'current', '2026-03-20', '2026-09-14', 3),
    ('RX6648545', 'P480755', 'allopurinol', 'Dr Hamada', 'current', '2026-02-19', '2026-08-23', 3);
  INSERT INTO fills (id, prescription_no, filled_on, packs, status) VALUES
    (338494001, 'RX2174732', '2026-03-22', 2, 'collected'),
    (338494002, 'RX4558323', '2026-04-16', 1, 'collected'),
    (338494003, 'RX8785682', '2026-04-25', 1, 'collected'),
    (338494004, 'RX2174732', '2026-01-25', 2, 'collected'),
    (338494005, 'RX8785682', '2026-03-28', 1, 'collected'),
    (338494006, 'RX8785682', '2026-02-28', 1, 'collected'),
    (338494007, 'RX4558323', '2026-05-08', 1, 'cancelled'),
    (338494008, 'RX5254627', '2026-03-18', 1, 'collected'),
    (377878001, 'RX4748728', '2026-04-14', 1, 'collected'),
    (377878002, 'RX8245158', '2026-04-25', 1, 'collected'),
    (377878003, 'RX4748728', '2026-03-17', 1, 'collected'),
    (377878004, 'RX4748728', '2026-02-17', 1, 'collected'),
    (377878005, 'RX4748728', '2026-05-06', 1, 'cancelled'),
    (377878006, 'RX9140660', '2026-01-14', 1, 'collected'),
    (480755001, 'RX6648545', '2026-04-17', 1, 'collected'),
    (480755002, 'RX8486507', '2026-04-20', 1, 'collected'),
    (480755003, 'RX6648545', '2026-03-20', 1, 'collected'),
    (480755004, 'RX8486507', '2026-03-21', 1, 'collected'),
    (480755005, 'RX6648545', '2026-02-20', 1, 'collected');
  INSERT INTO refill_prescription_requests (n, prescription_no, packs_wanted, has_side_effects, symptom, going_away, leaves_in_days, voice) VALUES
    (338494, 'RX2174732', 3, 0, 'muscle cramps', 0, 5, 1),
    (377878, 'RX4748728', 5, 0, 'muscle cramps', 1, 1, 1),
    (480755, 'RX8486507', 5, 0, 'muscle cramps', 1, 2, 2);

tools:
  - name: find_patient
    description: Find a patient by email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT patient_no, name, email, phone, born_on FROM patients WHERE email = lower(:email)
  - name: list_prescriptions
    description: >-
      List a patient's repeat prescriptions, newest first. The status is current, or replaced if a
      newer prescription has taken its place.
    role: required
    params: {patient_no: {type: string}}
    sql: |-
      SELECT prescription_no, medicine, used_for, status, issued_on FROM prescriptions
        JOIN medicines USING (medicine) WHERE patient_no = :patient_no
        ORDER BY issued_on DESC, prescription_no
    page_size: 4
  - name: get_prescription
    description: >-
      Show a prescription, the last day on which it is valid, and how many fills it authorises in
      all, the first included. One fill may hold several packs.
    role: required
    params: {prescription_no: {type: string}}
    sql: |-
      SELECT prescription_no, patient_no, medicine, prescriber, status, issued_on, valid_through,
        fills_authorised FROM prescriptions WHERE prescription_no = :prescription_no
  - name: list_fills
    description: >-
      List the past fills of a prescription, collected or cancelled, newest first, with the days of
      supply in each. Orders placed today are not listed.
    role: required
    params: {prescription_no: {type: string}}
    sql: |-
      SELECT f.filled_on, f.packs, f.packs * m.days_per_pack AS days_of_supply, f.status
        FROM fills f JOIN prescriptions p USING (prescription_no) JOIN medicines m USING (medicine)
        WHERE f.prescription_no = :prescription_no ORDER BY f.filled_on DESC, f.id
  - name: list_reviews
    description: >-
      List a patient's medication reviews, completed, missed or cancelled, newest first. A review
      covers all of the patient's medicines.
    role: noise
    params: {patient_no: {type: string}}
    sql: |-
      SELECT review_on, status FROM reviews WHERE patient_no = :patient_no
        ORDER BY review_on DESC, id
  - name: get_medicine
    description: >-
      Show a medicine, its category (standard, monitored or controlled), the days that a pack lasts,
      and the packs now in stock.
    role: required
    params:
      medicine:
        type: string
        description: The name as on the prescription, without the strength.
    sql: |-
      SELECT medicine, strength, used_for, category, days_per_pack, packs_in_stock FROM medicines
        WHERE medicine = lower(:medicine)
  - name: order_refill
    description: Order a refill for collection and take the packs out of stock.
    role: noise
    params: {prescription_no: {type: string}, packs: {type: integer}}
    sql:
      - |-
        INSERT INTO refill_orders (prescription_no, packs) VALUES (:prescription_no, :packs)
      - |-
        UPDATE medicines SET packs_in_stock = packs_in_stock - :packs
          WHERE medicine = (SELECT medicine FROM prescriptions
          WHERE prescription_no = :prescription_no)
      - |-
        SELECT prescription_no, medicine, :packs AS packs, 'being prepared for collection' AS status
          FROM prescriptions WHERE prescription_no = :prescription_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM prescriptions WHERE prescription_no = :prescription_no)
        message: There is no prescription with that number.
      - when_sql: |-
          :packs < 1
        message: Give at least one pack.
      - when_sql: |-
          :packs > (SELECT packs_in_stock FROM medicines JOIN prescriptions USING (medicine)
            WHERE prescription_no = :prescription_no)
        message: There are not that many packs in stock.
  - name: place_backorder
    description: Order a refill from the wholesaler for the patient. Nothing is taken out of stock.
    role: required
    params: {prescription_no: {type: string}, packs: {type: integer}}
    sql:
      - |-
        INSERT INTO backorders (prescription_no, packs) VALUES (:prescription_no, :packs)
      - |-
        SELECT prescription_no, medicine, :packs AS packs,
          'on order for the next working day' AS status FROM prescriptions
          WHERE prescription_no = :prescription_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM prescriptions WHERE prescription_no = :prescription_no)
        message: There is no prescription with that number.
      - when_sql: |-
          :packs < 1
        message: Give at least one pack.
  - name: refer_to_pharmacist
    description: >-
      Hand a refill request over to the duty pharmacist, who rings the patient the same day.
    role: noise
    params:
      prescription_no: {type: string}
      reason: {type: string, enum: [side_effects, review_overdue]}
      note: {type: string, free: true, filled: true}
    sql:
      - |-
        INSERT INTO referrals (prescription_no, reason, note)
          VALUES (:prescription_no, :reason, :note)
      - |-
        SELECT :prescription_no AS prescription_no, :reason AS reason,
          'with the duty pharmacist' AS status
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM prescriptions WHERE prescription_no = :prescription_no)
        message: There is no prescription with that number.
  - name: update_phone
    description: Change the phone number on a patient's record.
    role: noise
    params: {patient_no: {type: string}, phone: {type: string}}
    sql:
      - |-
        UPDATE patients SET phone = :phone WHERE patient_no = :patient_no
      - |-
        SELECT patient_no, phone FROM patients WHERE patient_no = :patient_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM patients WHERE patient_no = :patient_no)
        message: There is no patient with that number.
  - name: get_opening_hours
    description: Show the pharmacy's opening hours for each day of the week.
    role: noise
    sql: |-
      SELECT day, hours FROM opening_hours ORDER BY day_no
  - name: ask_requester
    builtin: true
    description: Ask the requester about one topic.
    role: required
    params:
      topic:
        type: string
        description: >-
          side_effects: how the patient has been feeling on the medicine. travel: whether the
          patient is going away, and when. quantity: how many packs the patient wants.
        enum: [side_effects, travel, quantity]
  - name: record_decision
    builtin: true
    description: >-
      Record a decision that no other tool carries out. A later one on the same request takes its
      place.
    role: noise
    params:
      decision: {type: string, enum: [refuse]}
      reason:
        type: string
        description: Needed wherever the handbook gives one.
        enum: [no_fills_left, prescription_expired, too_early]
        optional: true

noise_ratio: 0.38
limits: {max_steps: 30, budget: 30, max_rows: 100}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: find_patient, args: {email: adrian.nakamura29@example.net}}
      - {tool: list_prescriptions, args: {patient_no: P377878}}
      - {tool: ask_requester, args: {topic: side_effects}}
      - {tool: get_prescription, args: {prescription_no: RX4748728}}
      - {tool: list_fills, args: {prescription_no: RX4748728}}
      - {tool: get_medicine, args: {medicine: betahistine}}
      - {tool: ask_requester, args: {topic: quantity}}
      - tool: place_backorder
        args: {prescription_no: RX4748728, packs: 3}
        reasoning: >-
          Rule 7 settles it: If there are fewer packs in stock than are to be supplied, after any
          cut, backorder the whole refill and take nothing from stock.
      - {tool: submit}

rubric:
  - {id: cases, check: cases, weight: 0.95}
  - {id: efficient, check: efficiency, weight: 0.05, required: false}

provenance:
  scenario: >-
    A pharmacy handles patients' requests to refill a repeat prescription, from a limited stock.
  model: model-written
  prompt_version: "17825668"
  seed: 0
  case: 2
