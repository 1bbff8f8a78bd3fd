# templates/ports.svg.j2 draws these. `sky` names one of the deck's colours.
- id: gull-point
  name: Gull Point
  art: art/ports/lighthouse.svg
  sky: dawn
  wants: speed
  coins: 2
  text: |
    **Shallows**
    Boats with 4:cargo: or more lose 1:speed:.

- id: gable-quay
  name: Gable Quay
  art: art/ports/town.svg
  sky: noon
  wants: cargo
  coins: 5
  text: |
    **Market day**
    Boats with 5:speed: or more gain 2:cargo:.

- id: cinder-isle
  name: Cinder Isle
  art: art/ports/volcano.svg
  sky: dusk
  wants: speed
  coins: 4
  text: |
    **Dead calm**
    Sailing boats lose 2:speed:.

- id: lazy-cay
  name: Lazy Cay
  art: art/ports/palms.svg
  sky: noon
  wants: crew
  coins: 2
  text: |
    **Shore leave**
    Boats with 4:crew: or more lose 2:crew:.

- id: last-floe
  name: Last Floe
  art: art/ports/ice.svg
  sky: dawn
  wants: cargo
  coins: 3
  text: |
    **Pack ice**
    Boats with 2:crew: or less lose 1:cargo:.

- id: fort-tariff
  name: Fort Tariff
  art: art/ports/fort.svg
  sky: dusk
  wants: crew
  coins: 4
  text: |
    **Customs**
    Boats with 2:cargo: or less lose 1:crew:.
